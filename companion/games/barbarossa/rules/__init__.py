"""Applies one entry: the action's own rule, then everything that follows by itself."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from companion.games.barbarossa import actions
from companion.games.barbarossa.refusals import AppKeepsTurns, NeedsTurns
from companion.games.barbarossa.rules import (
    absence,
    corrections,
    curses,
    finale,
    guesses,
    hints,
    letters,
    lots,
    scorekeeping,
    sealing,
    turn,
)
from companion.games.barbarossa.rules.scoring import end_after_last_lap, end_if_due
from companion.games.barbarossa.state import State
from companion.games.entries import Action, End, Entry, LastLap, Leave, Lot, MoreTime, Return, SkipTurn

Rules = dict[type[Action], Callable[[State, Entry, Any], State]]

WITH_TURNS: Rules = {
    actions.Roll: turn.roll,
    actions.Spend: turn.spend,
    actions.Ask: turn.ask,
    actions.Retract: turn.retract,
    actions.Answer: turn.answer,
    actions.Skip: turn.skip,
    actions.Pass: turn.pass_turn,
    actions.Curse: curses.curse,
    actions.Withdraw: curses.withdraw,
    actions.Tie: curses.tie,
    SkipTurn: corrections.skip_turn,
}
WITHOUT_TURNS: Rules = {
    actions.LandOn: scorekeeping.land_on,
    actions.Spend: scorekeeping.spend,
    actions.AddToken: scorekeeping.add_token,
}
RULES: Rules = {
    actions.Seal: sealing.seal,
    actions.AskLetter: letters.give,
    actions.Recall: turn.recall,
    actions.Guess: guesses.guess,
    actions.Verdict: guesses.verdict,
    actions.Reveal: finale.reveal,
    actions.Uncover: finale.uncover,
    Lot: lots.settle,
    actions.SetPlayer: corrections.set_player,
    actions.SetBoard: corrections.set_board,
    actions.AllowPhrases: corrections.allow_phrases,
    actions.VoidGuess: corrections.void_guess,
    actions.PlaceArrow: corrections.place_arrow,
    actions.Respell: corrections.respell,
    End: corrections.end,
    LastLap: corrections.last_lap,
    MoreTime: corrections.more_time,
    Leave: absence.leave,
    Return: absence.come_back,
}


def apply(state: State, entry: Entry) -> State:
    before, kind, turns = state, type(entry.action), state.settings.turns
    rule = RULES.get(kind) or (WITH_TURNS if turns else WITHOUT_TURNS).get(kind)
    if rule is None:
        raise AppKeepsTurns() if turns else NeedsTurns()
    state = rule(replace(before, events=()), entry, entry.action)
    if state.phase != "over":
        state = end_if_due(state)
    state = end_after_last_lap(turn.drop_what_has_closed(curses.drop_idle_claims(state)))
    if entry.by == "referee":
        state = replace(state, refereed_entries=state.refereed_entries.insert(entry.number))
    floor_moved = (state.claims[:1], state.guess) != (before.claims[:1], before.guess)
    return replace(
        state,
        floor_since=entry.at if floor_moved else state.floor_since,
        firsts=hints.noted(before, state),
    )


def take_back(earlier: State, later: State, entry: Entry) -> State:
    if isinstance(entry.action, actions.Seal):  # so that the words need not be typed again
        earlier = earlier.with_player(entry.actor, unsealed_words=entry.action.words)
    return letters.keep_seen(earlier, later, entry)
