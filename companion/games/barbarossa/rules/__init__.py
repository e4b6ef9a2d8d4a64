"""Applies one entry: the action's own rule, then everything that follows by itself."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from companion.games.barbarossa import actions
from companion.games.barbarossa.rules import (
    absence,
    corrections,
    curses,
    finale,
    guesses,
    hints,
    letters,
    lots,
    sealing,
    turn,
)
from companion.games.barbarossa.rules.scoring import end_after_last_lap, end_if_due
from companion.games.barbarossa.state import BoardChange, State
from companion.games.entries import Action, End, Entry, LastLap, Leave, Lot, MoreTime, Return, SkipTurn

RULES: dict[type[Action], Callable[[State, Entry, Any], State]] = {
    actions.Seal: sealing.seal,
    actions.Roll: turn.roll,
    actions.Spend: turn.spend,
    actions.AskLetter: letters.give,
    actions.Ask: turn.ask,
    actions.Retract: turn.retract,
    actions.Answer: turn.answer,
    actions.Recall: turn.recall,
    actions.Skip: turn.skip,
    actions.Pass: turn.pass_turn,
    actions.Guess: guesses.guess,
    actions.Verdict: guesses.verdict,
    actions.Curse: curses.curse,
    actions.Withdraw: curses.withdraw,
    actions.Tie: curses.tie,
    actions.Reveal: finale.reveal,
    actions.Uncover: finale.uncover,
    Lot: lots.settle,
    actions.SetPlayer: corrections.set_player,
    actions.SetBoard: corrections.set_board,
    actions.AllowPhrases: corrections.allow_phrases,
    actions.VoidGuess: corrections.void_guess,
    actions.PlaceArrow: corrections.place_arrow,
    actions.Respell: corrections.respell,
    SkipTurn: corrections.skip_turn,
    End: corrections.end,
    LastLap: corrections.last_lap,
    MoreTime: corrections.more_time,
    Leave: absence.leave,
    Return: absence.come_back,
}


def apply(state: State, entry: Entry) -> State:
    before = state
    state = RULES[type(entry.action)](replace(before, events=()), entry, entry.action)
    if state.phase != "over":
        state = end_if_due(state)
    state = end_after_last_lap(turn.drop_what_has_closed(curses.drop_idle_claims(state)))
    if entry.by == "referee":
        state = replace(state, refereed_entries=state.refereed_entries.insert(entry.number))
    floor_moved = (state.claims[:1], state.guess) != (before.claims[:1], before.guess)
    return replace(
        state,
        floor_since=entry.at if floor_moved else state.floor_since,
        errands=tuple(_board_changes(before, state)),
        firsts=hints.noted(before, state),
    )


def take_back(earlier: State, later: State, entry: Entry) -> State:
    if isinstance(entry.action, actions.Seal):  # so that the words need not be typed again
        earlier = earlier.with_player(entry.actor, unsealed_words=entry.action.words)
    return replace(letters.keep_seen(earlier, later, entry), errands=tuple(_board_changes(later, earlier)))


def _board_changes(before: State, after: State) -> Iterator[BoardChange]:
    for piece in ("tile", "hat", "elfstones", "curses"):
        for seat, (was, now) in enumerate(zip(before.players, after.players, strict=True)):
            if getattr(was, piece) != getattr(now, piece):
                yield BoardChange(piece, seat, getattr(now, piece))
    for old, new in zip(before.objects, after.objects, strict=True):
        if old.arrows != new.arrows:
            piece = "arrow_in" if len(new.arrows) > len(old.arrows) else "arrow_out"
            yield BoardChange(piece, new.label.owner, new.label)
