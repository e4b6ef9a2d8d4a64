"""Refuses a tap that would drop a question, or overwrite an answer, which its sender had not seen."""

from collections.abc import Set

from companion.games.barbarossa import actions
from companion.games.barbarossa.refusals import AlreadyAnswered, QuestionStillOpen
from companion.games.barbarossa.state import State
from companion.games.barbarossa.view.knowledge import answer_to
from companion.games.barbarossa.words.deck import DECK
from companion.games.entries import Entry
from companion.games.protocol import Remarks
from companion.games.questions import chosen_question


def check_tap(state: State, remarks: Remarks, entry: Entry, unseen: Set[str]) -> None:
    action, subject = entry.action, state.subject
    drops_question = isinstance(action, actions.Ask | actions.Skip | actions.Pass) or (
        isinstance(action, actions.Guess) and state.curser != entry.seat
    )
    if drops_question and subject and subject.text and "answer" in unseen:
        raise QuestionStillOpen(subject=subject)
    if isinstance(action, actions.Recall):
        question = chosen_question(DECK, action.question, action.text)
        label = state.sculpture(action.object).label
        if answer := answer_to(question.text() if question else action.text or "", label, state, remarks):
            raise AlreadyAnswered(answer=answer)
