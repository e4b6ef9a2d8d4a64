"""A position as the computer players look at it: small, and quick to move stones in."""

from collections import deque
from collections.abc import Callable, Container
from copy import copy
from functools import lru_cache

from companion.games.barbacan.board import Board
from companion.games.barbacan.view import View

Step = tuple[str, str]
Route = tuple[
    int, str, str, int
]  # its steps, its square, its first point, and the bits of all before the square
FAR = 99
LONGEST_ROUTE = 14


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
        self.doors = {  # a square's doors are the points outside from which it is entered
            square: tuple(each for each in points[square].lines if each not in self.fortress)
            for square in self.squares
        }
        self.queues = {  # the points outside from which each door is reached
            door: tuple(each for each in points[door].lines if each not in self.fortress)
            for doors in self.doors.values()
            for door in doors
        }
        self.contests = {  # each door beside a point, with each other point that it serves
            name: [
                (door, other)
                for door, queue in self.queues.items()
                if name in queue
                for other in queue
                if other != name
            ]
            for name in points
        }
        ways = {square: self.distances([square]) for square in self.squares}
        self.ways_in = {  # for each point outside, its squares with their distances, nearest first
            name: sorted((way[name], square) for square, way in ways.items() if name in way)
            for name in points
            if name not in self.fortress
        }
        self.bits = {name: 1 << number for number, name in enumerate(points)}
        self.exit_bits = {name: sum(self.bits[to] for to in self.exits[name]) for name in points}
        self.routes = {name: self._routes_from(name) for name in self.ways_in}

    def _routes_from(self, start: str) -> list[Route]:
        """For each first step, the shortest way to each door."""
        found = []
        for first in self.exits[start]:
            passed, frontier = {first: self.bits[first]}, deque([first])
            while frontier:
                name = frontier.popleft()
                if name in self.fortress:
                    found += [(1, name, name, 0)] if name == first else []
                    continue
                for other in self.exits[name]:
                    if other in self.fortress:
                        found.append((passed[name].bit_count() + 1, other, first, passed[name]))
                    elif other not in passed and other != start:
                        passed[other] = passed[name] | self.bits[other]
                        frontier.append(other)
        return sorted(route for route in found if route[0] <= LONGEST_ROUTE)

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
        self.owner = {stone.point: stone.seat for stone in view.stones}
        self.outside: dict[int, list[str]] = {stone.seat: [] for stone in view.stones}
        for point, seat in self.owner.items():
            if point not in self.map.fortress:
                self.outside[seat].append(point)
        self.taken = sum(self.map.bits[point] for point in self.owner)
        self.square_limit, self.stood = view.square_limit, dict(view.stood)

    def copy(self) -> "Position":
        other = copy(self)
        other.owner, other.stood = dict(self.owner), dict(self.stood)
        other.outside = {seat: list(points) for seat, points in self.outside.items()}
        return other

    def move(self, origin: str, to: str) -> None:
        seat = self.owner[to] = self.owner.pop(origin)
        self.taken ^= self.map.bits[origin] | self.map.bits[to]
        self.stood.pop(origin, None)
        for square in self.stood if self.square_limit else ():
            self.stood[square] += self.owner[square] == seat
        if origin not in self.map.fortress:
            self.outside[seat].remove(origin)
        if to not in self.map.fortress:
            self.outside[seat].append(to)
        elif to in self.map.doors:
            self.stood[to] = 0

    def steps_left(self, seat: int) -> int:
        """Roughly: each stone's way to the nearest square, and a step to clear that."""
        return sum(self.map.ways_in[point][0][0] + 1 for point in self.outside[seat])

    def is_jammed(self, square: str) -> bool:
        """Whether a stone on it cannot move on."""
        return not self.map.exit_bits[square] & ~self.taken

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
