"""Written guesses and their verdicts."""

from dataclasses import replace

from companion.games.barbarossa import events, words
from companion.games.barbarossa.actions import Guess, Verdict
from companion.games.barbarossa.clues import Attempt, Judged
from companion.games.barbarossa.refusals import NoGuess, NotTheSculptor
from companion.games.barbarossa.rules import curses, guards
from companion.games.barbarossa.rules.scoring import place_arrow
from companion.games.barbarossa.rules.turn import end_turn
from companion.games.barbarossa.state import State
from companion.games.entries import Entry


def guess(state: State, entry: Entry, action: Guess) -> State:
    seat = entry.actor
    guards.entitled(state, seat, "round2", with_token=action.curse)
    guards.no_verdict_due(state)
    label = guards.open_object(state, seat, action.object).label
    cursed = action.curse or state.curser == seat
    text = words.trimmed(action.text, state.rules)
    state = replace(
        state, guess=Attempt(entry.number, seat, label, text, cursed, action.again, language=action.language)
    )
    state = state.announce(events.Guessed(seat=seat, label=label, cursed=cursed))
    return accept_if_equal(curses.charge(state, entry, cursed=cursed))


def accept_if_equal(state: State) -> State:
    """The sculptor cannot deny a guess that equals the word."""
    attempt = state.guess
    if attempt and words.equal(attempt.text, state.sculpture(attempt.label.number).word, state.rules):
        return _settle(state, attempt._replace(correct=True))
    return state


def awaited(state: State) -> Attempt:
    guards.in_play(state)
    if state.guess is None:
        raise NoGuess()
    return state.guess


def verdict(state: State, entry: Entry, action: Verdict) -> State:
    attempt = awaited(state)
    if entry.actor != attempt.label.owner:
        raise NotTheSculptor(name=state.players[attempt.label.owner].name)
    state = replace(state, vouched_entries=state.vouched_entries.insert(entry.number))
    return _settle(
        state, attempt._replace(correct=action.correct, verdict_entry=entry.number, verdict_by=entry.by)
    )


def beneficiary(state: State, entry: Entry) -> int | None:
    says_right = isinstance(entry.action, Verdict) and entry.action.correct
    return state.guess.seat if says_right and state.guess else None


def _settle(state: State, attempt: Attempt) -> State:
    judged = Judged(attempt.entry, attempt.seat, attempt.label, bool(attempt.correct), attempt.verdict_by)
    reply = judged if attempt.verdict_entry else None
    state = replace(state, guess=None, guesses=state.guesses.add(attempt), reply=reply)
    if attempt.correct:
        state = place_arrow(state, attempt.seat, attempt.label)
    else:
        state = state.announce(events.GuessedWrong(seat=attempt.seat, label=attempt.label))
    if state.settings.turns and not attempt.cursed:
        return end_turn(state)
    return state if attempt.again else curses.release(state, attempt.seat)
