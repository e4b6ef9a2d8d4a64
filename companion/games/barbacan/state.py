"""A position in Barbacan. Nothing in it is secret."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from companion.games.barbacan.board import STONES_EACH, Board, Point, board_of
from companion.games.barbacan.settings import Settings
from companion.games.entries import Event
from companion.games.last_lap import NO_LAST_LAP, Timing
from companion.games.refusals import Illegal

Phase = Literal["place", "move", "vote", "over"]


class Stone(NamedTuple):
    serial: int  # the same all game, so that a screen can slide it
    seat: int
    barred: bool = False
    stood: int = 0  # its owner's turns since it arrived on a square


class State(NamedTuple):
    names: tuple[str, ...]
    board: Board
    square_limit: int
    phase: Phase = "place"
    turn: int | None = None
    turns_begun: int = 0
    first: int | None = None
    stones: Mapping[str, Stone] = {}
    last_move: tuple[str | None, str] | None = None
    winners: tuple[int, ...] = ()
    votes: Mapping[int, bool] = {}
    ranking: tuple[tuple[int, ...], ...] | None = None  # only for a game that ended early
    events: tuple[Event, ...] = ()
    away: frozenset[int] = frozenset()
    uncredited: frozenset[int] = frozenset()  # the winners whose last stone a computer brought in for them
    timing: Timing = NO_LAST_LAP

    @classmethod
    def set_up(cls, names: Sequence[str], settings: Settings, rules: int) -> "State":
        return cls(tuple(names), board_of(settings.board), settings.square_limit)

    @property
    def stones_each(self) -> int:
        return STONES_EACH[len(self.names)]

    @property
    def remaining(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(len(self.names)) if seat not in self.winners)

    @property
    def voters(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.remaining if seat not in self.away)

    @property
    def places(self) -> tuple[tuple[int, ...], ...]:
        """Those who are in, in their order, and then the others by their stones in the fortress."""
        counts = sorted({self.inside(seat) for seat in self.remaining}, reverse=True)
        rest = (tuple(seat for seat in self.remaining if self.inside(seat) == count) for count in counts)
        return (*((seat,) for seat in self.winners), *rest)

    def remaining_from(self, seat: int) -> list[int]:
        """Those still racing, clockwise, beginning at this seat."""
        return sorted(self.remaining, key=lambda other: (other - seat) % len(self.names))

    def points_of(self, seat: int) -> list[str]:
        return [name for name, stone in self.stones.items() if stone.seat == seat]

    def inside(self, seat: int) -> int:
        if seat in self.winners:
            return self.stones_each
        return sum(self.board.points[name].in_fortress for name in self.points_of(seat))

    def point(self, name: str) -> Point:
        if name not in self.board.points:
            raise Illegal("no_such_point", point=name)
        return self.board.points[name]

    def announce(self, kind: str, seat: int | None = None, **facts: object) -> "State":
        return self._replace(events=(*self.events, Event(kind, seat, facts)))
