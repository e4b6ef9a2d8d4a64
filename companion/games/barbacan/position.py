"""A position as the computer players look at it: small, and quick to move stones in."""

from collections import deque
from collections.abc import Callable, Container
from copy import copy
from functools import lru_cache

from companion.games.barbacan.board import Board
from companion.games.barbacan.view import View

Step = tuple[str, str]
FAR = 99


class Map:
    """What never changes on a board."""

    def __init__(self, board: Board) -> None:
        points = self._points = board.points
        self.squares = tuple(name for name, point in points.items() if point.kind == "square")
        self.fortress = frozenset(name for name, point in points.items() if point.in_fortress)
        # A stone that is inside has left a square, so where it may go depends on its point alone.
        self.exits = {
            name: tuple(to for to in point.lines if not point.in_fortress or points[to].kind == "inside")
            for name, point in points.items()
        }
        self.gateways = frozenset(to for square in self.squares for to in self.exits[square])
        ways = {square: self.distances([square]) for square in self.squares}
        self.ways_in = {  # for each point outside, its squares with their distances, nearest first
            name: sorted((way[name], square) for square, way in ways.items() if name in way)
            for name in points
            if name not in self.fortress
        }
        self.first_steps = {  # the same, each with a neighbour that lies on the way
            name: [
                (steps, square, to)
                for steps, square in squares
                for to in self.exits[name]
                if ways[square].get(to) == steps - 1
            ]
            for name, squares in self.ways_in.items()
        }

    def distances(self, squares: list[str], taken: Container[str] = ()) -> dict[str, int]:
        """From each point outside to the nearest of these squares."""
        steps, frontier = dict.fromkeys(squares, 0), deque(squares)
        while frontier:
            name = frontier.popleft()
            for other in self._points[name].lines:
                if other not in steps and other not in self.fortress and other not in taken:
                    steps[other] = steps[name] + 1
                    frontier.append(other)
        return steps


_map_of = lru_cache(maxsize=8)(Map)


class Position:
    def __init__(self, view: View) -> None:
        self.map = _map_of(view.board)
        self.owner = {piece.point: piece.seat for piece in view.pieces}
        self.outside: dict[int, list[str]] = {piece.seat: [] for piece in view.pieces}
        for point, seat in self.owner.items():
            if point not in self.map.fortress:
                self.outside[seat].append(point)

    def copy(self) -> "Position":
        other = copy(self)
        other.owner = dict(self.owner)
        other.outside = {seat: list(points) for seat, points in self.outside.items()}
        return other

    def move(self, origin: str, to: str) -> None:
        seat = self.owner[to] = self.owner.pop(origin)
        if origin not in self.map.fortress:
            self.outside[seat].remove(origin)
        if to not in self.map.fortress:
            self.outside[seat].append(to)

    def steps_left(self, seat: int) -> int:
        """Roughly: each stone's way to the nearest square, and a step to clear that."""
        return sum(self.map.ways_in[point][0][0] + 1 for point in self.outside[seat])

    def is_jammed(self, square: str) -> bool:
        """Whether a stone on it cannot move on."""
        return all(to in self.owner for to in self.map.exits[square])

    def by_urgency(self, steps: list[Step], draw: Callable[[int], int]) -> list[Step]:
        """Clear a square, head for a free one round any stones in the way, make room behind the squares."""
        board = self.map
        open_ways = board.distances([each for each in board.squares if each not in self.owner], self.owner)

        def urgency(origin: str, to: str) -> tuple[int, int]:
            if origin in board.squares:
                return 0, 0
            if origin in board.fortress:
                return (2 if origin in board.gateways and to not in board.gateways else 3), 0
            return (1, open_ways[to]) if to in open_ways else (3, 0)

        return sorted(steps, key=lambda step: (urgency(*step), draw(100)))

    def obvious_step(self, seat: int, luck: int, near: int) -> Step | None:
        """A quick `by_urgency`. A stone within `near` steps of a free square moves before any other."""
        owner, board, outside = self.owner, self.map, self.outside[seat]
        shortest, heading, turned = FAR, None, luck % len(outside)
        for point in outside[turned:] + outside[:turned]:
            for steps, square, to in board.first_steps[point]:
                if steps >= shortest:
                    break
                if square not in owner and to not in owner:
                    shortest, heading = steps, (point, to)
        if shortest <= near:
            return heading
        for square in board.squares:
            if owner.get(square) == seat and (free := [to for to in board.exits[square] if to not in owner]):
                return square, free[luck % len(free)]
        if heading:
            return heading
        legal = [
            (each, to) for each in owner if owner[each] == seat for to in board.exits[each] if to not in owner
        ]
        room = [
            step for step in legal if step[0] in board.gateways and step[1] not in board.gateways
        ] or legal
        return room[luck % len(room)] if room else None
