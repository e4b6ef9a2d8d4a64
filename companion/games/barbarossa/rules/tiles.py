"""The tiles that need no decision, and paying for a move. They are the same with and without turns."""

from companion.games.barbarossa import events
from companion.games.barbarossa.actions import MOST_ELFSTONES
from companion.games.barbarossa.refusals import TooFewElfstones
from companion.games.barbarossa.rules.scoring import move_hat
from companion.games.barbarossa.settings import Tile
from companion.games.barbarossa.state import State

OTHERS_ADVANCE = {"dragon": 1, "ghost": 2}


def pay(state: State, seat: int, steps: int) -> State:
    held = state.players[seat].elfstones
    if steps > held:
        raise TooFewElfstones(held=held)
    return state.with_player(seat, elfstones=held - steps)


def take_effect(state: State, seat: int, tile: Tile) -> State:
    if tile == "jewel":
        held = state.players[seat].elfstones
        state = state.with_player(seat, elfstones=min(held + 1, MOST_ELFSTONES))
        return state.announce(events.LandedOnJewel(seat=seat, gained=held < MOST_ELFSTONES))
    for other in range(len(state.players)):
        if other != seat:
            state = move_hat(state, other, OTHERS_ADVANCE[tile])
    return state.announce(events.OthersAdvance(seat=seat, steps=OTHERS_ADVANCE[tile]))
