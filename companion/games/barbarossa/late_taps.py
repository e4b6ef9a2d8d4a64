"""Refuses a tap that would drop a question, overwrite an answer or repeat a move, unseen by its sender."""

from collections.abc import Set

from companion.games.barbarossa import actions
from companion.games.barbarossa.refusals import AlreadyAnswered, JustEntered, QuestionStillOpen
from companion.games.barbarossa.state import State
from companion.games.barbarossa.view.knowledge import answer_to, meaning_of
from companion.games.barbarossa.words.deck import DECK
from companion.games.entries import Entry
from companion.games.protocol import Remarks
from companion.games.questions import chosen_question

SAME_MOVE_MILLISECONDS = 8_000


def check_tap(state: State, remarks: Remarks, entry: Entry, unseen: Set[str]) -> None:
    action, subject = entry.action, state.subject
    drops_question = isinstance(action, actions.Ask | actions.Skip | actions.Pass) or (
        isinstance(action, actions.Guess) and state.curser != entry.seat
    )
    if drops_question and subject and subject.text and "answer" in unseen:
        raise QuestionStillOpen(subject=subject)
    if isinstance(action, actions.LandOn | actions.Spend):
        mover = state.players[entry.actor]
        last = mover.last_move
        is_same = last is not None and last.action == action and last.by != entry.by
        if last and is_same and 0 <= (entry.at or 0) - (last.at or 0) < SAME_MOVE_MILLISECONDS:
            raise JustEntered(move=getattr(action, "tile", action.type), name=mover.name)
    if isinstance(action, actions.Recall):
        question = chosen_question(DECK, action.question, action.text)
        label = state.sculpture(action.object).label
        text = question.text() if question else action.text or ""
        if (
            subject
            and subject.text
            and (subject.label, meaning_of(subject.text)) == (label, meaning_of(text))
        ):
            raise QuestionStillOpen(subject=subject)
        if answer := answer_to(text, label, state, remarks):
            raise AlreadyAnswered(answer=answer)
