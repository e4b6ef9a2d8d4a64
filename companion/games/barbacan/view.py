"""What the screens show of a position, of an earlier one, and of the whole game."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from companion.games.barbacan.board import Board
from companion.games.barbacan.movement import free_starts, legal_moves, overdue
from companion.games.barbacan.state import Phase, State
from companion.games.entries import Event


class PlacedStone(NamedTuple):
    serial: int
    point: str
    seat: int
    barred: bool


class View(NamedTuple):
    board: Board
    phase: Phase
    turn: int | None
    stones: tuple[PlacedStone, ...]
    last_move: tuple[str | None, str] | None
    stones_each: int
    inside: tuple[int, ...]
    to_place: tuple[int, ...]
    places: tuple[tuple[int, ...], ...]
    moves: Mapping[str, tuple[str, ...]]  # of the player on turn
    free_starts: tuple[str, ...]
    must_leave_square: bool
    square_limit: int
    stood: Mapping[str, int]  # for each stone on a square, by its point
    winners: tuple[int, ...]
    voted: tuple[int, ...]
    uncredited: frozenset[int]
    events: tuple[Event, ...]


class Story(NamedTuple):
    inside: tuple[tuple[int, ...], ...]  # every player's count, each time that one changed
    position: View


def view(state: State) -> View:
    seats = range(len(state.names))
    placing = state.phase == "place"
    moves = legal_moves(state, state.turn) if state.turn is not None and not placing else {}
    stones = (PlacedStone(s.serial, name, s.seat, s.barred) for name, s in state.stones.items())
    return View(
        board=state.board,
        phase=state.phase,
        turn=state.turn,
        stones=tuple(sorted(stones)),
        last_move=state.last_move,
        stones_each=state.stones_each,
        inside=tuple(map(state.inside, seats)),
        to_place=tuple(state.stones_each - len(state.points_of(each)) if placing else 0 for each in seats),
        places=state.places if state.phase == "over" else tuple((winner,) for winner in state.winners),
        moves=moves,
        free_starts=free_starts(state) if placing else (),
        must_leave_square=any(overdue(state, origin) for origin in moves),
        square_limit=state.square_limit,
        stood={name: s.stood for name, s in state.stones.items() if state.point(name).kind == "square"},
        winners=state.winners,
        voted=tuple(state.votes),
        uncredited=state.uncredited,
        events=state.events,
    )


def story(history: Sequence[State]) -> Story:
    counts = (tuple(map(state.inside, range(len(state.names)))) for state in history)
    return Story(tuple(inside for inside, _ in groupby(counts)), view(history[-1]))
