"""Leaving and returning, and what the referee says for a sculptor who has left."""

from dataclasses import replace

from companion.games.barbarossa.actions import Answer, Reply, Verdict
from companion.games.barbarossa.clues import Subject
from companion.games.barbarossa.rules import curses, guards
from companion.games.barbarossa.rules.sealing import begin_if_ready
from companion.games.barbarossa.rules.turn import end_turn
from companion.games.barbarossa.state import State
from companion.games.barbarossa.words import judge, lexicon
from companion.games.barbarossa.words.deck import KEY_OF_WORDING
from companion.games.entries import Action, Entry, Leave, Return
from companion.games.events import Left, Returned
from companion.games.leaving import leaver, returner
from companion.games.questions import plain_wording
from companion.games.refusals import LotDue


def leave(state: State, entry: Entry, action: Leave) -> State:
    _may_come_or_go(state)
    seat = leaver(entry, action, state.names, state.away)
    state = curses.release(state.with_player(seat, away=True), seat).announce(Left(seat=seat))
    if state.guess and state.guess.seat == seat:  # it could not move the hat any more
        state = replace(state, guess=None, guesses=state.guesses.add(state.guess))
    state = _close_unsealed(state, seat, closed=True)
    return end_turn(state) if state.turn == seat else begin_if_ready(state)


def come_back(state: State, entry: Entry, action: Return) -> State:
    _may_come_or_go(state)
    seat = returner(entry, state.away)
    state = state.with_player(seat, away=False).announce(Returned(seat=seat))
    # If play has not begun yet, the others wait for this player's words again.
    return begin_if_ready(_close_unsealed(state, seat, closed=state.phase != "sculpting"))


def _may_come_or_go(state: State) -> None:
    guards.not_over(state)
    if state.roll_off:
        raise LotDue()


def _close_unsealed(state: State, seat: int, *, closed: bool) -> State:
    for each in state.made_by(seat):
        state = state.with_object(each.label.number, closed=closed and not each.word)
    return state


def answer_for_absent(state: State) -> tuple[int, Action] | None:
    if guess := state.guess:
        label, word = guess.label, state.sculpture(guess.label.number).word
        is_due = label.owner in state.away
        return (label.owner, Verdict(correct=judge.accepts(guess.text, word))) if is_due else None
    subject = state.subject
    if subject is None or state.claims or subject.entry in state.vouched_entries:
        return None
    label, word = subject.label, state.sculpture(subject.label.number).word
    return (label.owner, Answer(answer=_reply(subject, word))) if label.owner in state.away else None


def _reply(subject: Subject, word: str) -> Reply:
    key = KEY_OF_WORDING.get(plain_wording(subject.text or ""))
    answers = {each.answer(key) for each in lexicon.meanings(word)} if key else set()
    if not answers:
        return "unknown"
    return "yes" if answers == {True} else "no" if answers == {False} else "possibly"
