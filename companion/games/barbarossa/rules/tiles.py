"""The tiles that need no decision, and paying for a move. They are the same with and without turns."""

from companion.games.barbarossa.rules.scoring import move_hat
from companion.games.barbarossa.settings import Tile
from companion.games.barbarossa.state import MOST_ELFSTONES, State
from companion.games.refusals import Illegal

OTHERS_ADVANCE = {"dragon": 1, "ghost": 2}


def pay(state: State, seat: int, steps: int) -> State:
    held = state.players[seat].elfstones
    if steps > held:
        raise Illegal("too_few_elfstones", held=held)
    return state.with_player(seat, elfstones=held - steps)


def take_effect(state: State, seat: int, tile: Tile) -> State:
    if tile == "jewel":
        held = state.players[seat].elfstones
        state = state.with_player(seat, elfstones=min(held + 1, MOST_ELFSTONES))
        return state.announce("jewel", seat, gained=held < MOST_ELFSTONES)
    for other in range(len(state.players)):
        if other != seat:
            state = move_hat(state, other, OTHERS_ADVANCE[tile])
    return state.announce("others_advance", seat, steps=OTHERS_ADVANCE[tile])
