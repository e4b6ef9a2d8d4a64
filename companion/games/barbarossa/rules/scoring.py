"""Hats, arrows and the end of the game."""

from companion.games.barbarossa.clues import Label
from companion.games.barbarossa.state import Cause, Ending, Penalty, State

GUESSER_GAINS = (5, 3)
PENALTIES = {0: -5, 1: -2}


def move_hat(state: State, seat: int, steps: int, *, even_if_away: bool = False) -> State:
    target = state.players[seat].hat + (steps if even_if_away or seat in state.playing else 0)
    return state.with_player(seat, hat=max(-state.settings.behind, min(state.settings.star, target)))


def place_arrow(state: State, guesser: int, label: Label) -> State:
    earlier = state.sculpture(label.number).arrows
    if label.owner in state.away and state.rules < 4:
        state = state._replace(unpaid_arrows=state.unpaid_arrows | {state.arrows})
    gain, sculptor_move = GUESSER_GAINS[len(earlier)], state.payouts[state.arrows]
    state = state.with_object(label.number, arrows=(*earlier, guesser))
    state = move_hat(move_hat(state, guesser, gain), label.owner, sculptor_move, even_if_away=True)
    state = state.announce("arrow", guesser, label=label, gain=gain, first=not earlier)
    return state.announce("sculptor_moves", label.owner, steps=sculptor_move)


def end_if_due(state: State) -> State:
    if any(player.hat >= state.settings.star for player in state.players):
        return finish(state, "star")
    if state.arrows >= len(state.sculptor_moves):
        return finish(state, "arrows")
    if state.in_play and (away := state.away):
        there = (seat for seat in range(len(state.players)) if seat not in away)
        if not state.playing or not any(map(state.open_to, there)):
            return finish(state, "nothing_open")
    return state


def end_after_last_lap(state: State) -> State:
    is_due = state.laps_are_over and state.phase != "over" and not (state.cursers or state.guess)
    return finish(state, "last_lap") if is_due else state


def finish(state: State, cause: Cause) -> State:
    hats = tuple(player.hat for player in state.players)
    penalties = tuple(
        Penalty(each.label, len(each.arrows), PENALTIES[len(each.arrows)])
        for each in state.objects
        if state.settings.final_scoring
        and len(each.arrows) in PENALTIES
        and (each.label.owner in state.playing or (state.rules >= 4 and not each.closed))
    )
    for penalty in penalties:
        owner = penalty.label.owner
        state = state.with_player(owner, hat=state.players[owner].hat + penalty.points)
    best = max((state.players[seat].hat for seat in state.playing), default=None)
    winners = tuple(seat for seat in state.playing if state.players[seat].hat == best)
    return state._replace(
        phase="over",
        turn=None,
        subject=None,
        cursers=(),
        roll_off=(),
        guess=None,
        guesses=state.guesses.add(state.guess) if state.guess else state.guesses,
        ending=Ending(cause, hats, penalties, winners),
    ).announce("over", cause=cause)
