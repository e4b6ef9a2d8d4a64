"""What the screens show of a position, of an earlier one, and of the whole game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from companion.games.barbacan.board import Board
from companion.games.barbacan.movement import free_starts, legal_moves, overdue
from companion.games.barbacan.state import Phase, State
from companion.games.entries import Event
from companion.games.protocol import Lookup, Remarks
from companion.games.refusals import GameNotOver


class Piece(NamedTuple):
    serial: int
    point: str
    seat: int
    barred: bool
    overdue: bool


@dataclass(frozen=True, slots=True)
class View:
    board: Board
    phase: Phase
    turn: int | None
    pieces: tuple[Piece, ...]
    last_move: tuple[str | None, str] | None
    stones_each: int
    inside: tuple[int, ...]
    to_place: tuple[int, ...]
    places: tuple[tuple[int, ...], ...]
    moves: Mapping[str, tuple[str, ...]]  # the viewer's own, when on turn
    free_starts: tuple[str, ...]
    must_leave_square: bool
    square_limit: int = 0
    stood: Mapping[str, int] = field(default_factory=dict)  # for each stone on a square, by its point
    winners: tuple[int, ...] = ()
    voted: tuple[int, ...] = ()
    uncredited: frozenset[int] = frozenset()


class Step(NamedTuple):
    number: int
    last: int
    position: View
    events: tuple[Event, ...]


class Story(NamedTuple):
    inside: tuple[tuple[int, ...], ...]  # every player's count, each time that one changed
    position: View


def view(state: State, seat: int | None, remarks: Remarks | None = None) -> View:
    seats = range(len(state.names))
    on_turn = seat is not None and seat == state.turn
    placing = state.phase == "place"
    moves = legal_moves(state, seat) if seat is not None and on_turn and not placing else {}
    pieces = (
        Piece(s.serial, name, s.seat, s.barred, overdue(state, name)) for name, s in state.stones.items()
    )
    return View(
        board=state.board,
        phase=state.phase,
        turn=state.turn,
        pieces=tuple(sorted(pieces)),
        last_move=state.last_move,
        stones_each=state.stones_each,
        inside=tuple(map(state.inside, seats)),
        to_place=tuple(state.stones_each - len(state.points_of(each)) if placing else 0 for each in seats),
        places=state.places if state.phase == "over" else tuple((winner,) for winner in state.winners),
        moves=moves,
        free_starts=free_starts(state) if on_turn and placing else (),
        must_leave_square=any(overdue(state, origin) for origin in moves),
        square_limit=state.square_limit,
        stood={name: s.stood for name, s in state.stones.items() if state.point(name).kind == "square"},
        winners=state.winners,
        voted=tuple(state.votes),
        uncredited=state.uncredited,
    )


def step(lookup: Lookup[State]) -> Step:
    if lookup.state.phase != "over":
        raise GameNotOver()
    history = lookup.history()
    last = len(history) - 1
    number = min(max(lookup.number or 0, 0), last)
    return Step(number, last, view(history[number], None), history[number].events)


def story(history: Sequence[State]) -> Story:
    counts = (tuple(map(state.inside, range(len(state.names)))) for state in history)
    return Story(tuple(inside for inside, _ in groupby(counts)), view(history[-1], None))
