"""Written guesses and their verdicts."""

from collections.abc import Set

from companion.games.barbarossa import words
from companion.games.barbarossa.clues import Attempt, Judged
from companion.games.barbarossa.rules import curses, guards
from companion.games.barbarossa.rules.action import BarbarossaAction, LanguageCode, ObjectNumber
from companion.games.barbarossa.rules.scoring import place_arrow
from companion.games.barbarossa.rules.turn import end_turn
from companion.games.barbarossa.state import State
from companion.games.barbarossa.words import Word
from companion.games.entries import Entry
from companion.games.refusals import Illegal


class Guess(BarbarossaAction):
    type = "guess"
    gives_knowledge = True
    undone_alone = True
    object: ObjectNumber
    text: Word
    again: bool = False
    curse: bool = False
    language: LanguageCode | None = None

    def apply(self, state: State, entry: Entry) -> State:
        seat = entry.actor
        guards.entitled(state, seat, "round2", with_token=self.curse)
        guards.no_verdict_due(state)
        label = guards.open_object(state, seat, self.object).label
        cursed = self.curse or state.curser == seat
        text = words.trimmed(self.text, state.rules)
        state = state._replace(
            guess=Attempt(entry.number, seat, label, text, cursed, self.again, language=self.language)
        )
        state = state.announce("guessed", seat, label=label, cursed=cursed)
        return accept_if_equal(curses.charge(state, entry, cursed=cursed))

    def decisions(self, state: State, entry: Entry) -> tuple[str, ...]:
        return guards.decisions_of_a_try(state, entry.actor)

    def check_fresh(self, state: State, entry: Entry, unseen: Set[str]) -> None:
        if state.curser != entry.seat:
            guards.no_question_unseen(state, unseen)


def accept_if_equal(state: State) -> State:
    """The sculptor cannot deny a guess that equals the word."""
    attempt = state.guess
    if attempt and words.equal(attempt.text, state.sculpture(attempt.label.number).word, state.rules):
        return _settle(state, attempt._replace(correct=True))
    return state


def awaited(state: State) -> Attempt:
    guards.in_play(state)
    if state.guess is None:
        raise Illegal("no_guess")
    return state.guess


class Verdict(BarbarossaAction):
    type = "verdict"
    in_the_open = True
    gives_knowledge = True
    undone_alone = True
    settles = ("verdict",)
    correct: bool

    def apply(self, state: State, entry: Entry) -> State:
        attempt = awaited(state)
        if entry.actor != attempt.label.owner:
            raise Illegal("not_the_sculptor", name=state.names[attempt.label.owner])
        state = state._replace(answers_and_verdicts=state.answers_and_verdicts.insert(entry.number))
        return _settle(
            state, attempt._replace(correct=self.correct, verdict_entry=entry.number, verdict_by=entry.by)
        )

    def beneficiary(self, state: State) -> int | None:
        return state.guess.seat if self.correct and state.guess else None


def _settle(state: State, attempt: Attempt) -> State:
    judged = Judged(attempt.entry, attempt.seat, attempt.label, bool(attempt.correct), attempt.verdict_by)
    reply = judged if attempt.verdict_entry else None
    state = state._replace(guess=None, guesses=state.guesses.add(attempt), reply=reply)
    if attempt.correct:
        state = place_arrow(state, attempt.seat, attempt.label)
    else:
        state = state.announce("wrong", attempt.seat, label=attempt.label)
    if state.settings.turns and not attempt.cursed:
        return end_turn(state)
    return state if attempt.again else curses.release(state, attempt.seat)
