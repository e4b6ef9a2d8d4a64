"""The board as data, and the checks that it can be played."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from importlib.resources import files
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from companion.games.parsing import Model
from companion.games.refusals import Malformed
from companion.games.text import OptionalNickname

STONES_EACH = {2: 12, 3: 8, 4: 6, 5: 5, 6: 4}
MOST_STONES = max(players * stones for players, stones in STONES_EACH.items())
# Everyone can be one stone short of winning, and there is still room for one more.
SMALLEST_FORTRESS = max(players * (stones - 1) for players, stones in STONES_EACH.items()) + 1

PointId = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,8}$")]


class Point(Model):
    id: PointId
    kind: Literal["start", "approach", "square", "inside"]
    radius: Annotated[float, Field(ge=0, le=1)]
    degrees: Annotated[float, Field(ge=-360, le=360)]
    lines: tuple[PointId, ...]

    @property
    def in_fortress(self) -> bool:
        return self.kind in ("square", "inside")


class Plan(Model):
    """The form of a board file."""

    rampart_radius: Annotated[float, Field(ge=0, le=1)]
    points: Annotated[tuple[Point, ...], Field(max_length=250)]
    name: OptionalNickname = None

    @model_validator(mode="after")
    def _playable(self) -> Self:
        points: dict[str, Point] = {}
        for point in self.points:
            if point.id in points:
                raise Malformed("board_point_twice", point=point.id)
            points[point.id] = point
        _check_lines(points)
        _check_room(points)
        _check_paths(points)
        return self


def _check_lines(points: dict[str, Point]) -> None:
    for point in points.values():
        for other in point.lines:
            if other not in points or other == point.id:
                raise Malformed("board_line_to_nowhere", point=point.id, other=other)
            if point.id not in points[other].lines:
                raise Malformed("board_one_way", point=point.id, other=other)
            if not point.in_fortress and points[other].kind == "inside":
                raise Malformed("board_breach", point=point.id, other=other)


def _check_room(points: dict[str, Point]) -> None:
    starts = sum(point.kind == "start" for point in points.values())
    if starts < MOST_STONES:
        raise Malformed("board_too_few_starts", count=starts, needed=MOST_STONES)
    fortress = sum(point.in_fortress for point in points.values())
    if fortress < SMALLEST_FORTRESS:
        raise Malformed("board_fortress_too_small", count=fortress, needed=SMALLEST_FORTRESS)


def _check_paths(points: dict[str, Point]) -> None:
    """Along legal moves, every point is reached from a start, and every start reaches a square."""
    starts = [point for point in points.values() if point.kind == "start"]
    outside = _spread(points, starts, lambda point: point.kind != "inside", lambda p: not p.in_fortress)
    squares = [point for point in outside if point.kind == "square"]
    inside = _spread(points, squares, lambda point: point.kind == "inside")
    leads_in = _spread(points, squares, lambda point: not point.in_fortress)
    for point in points.values():
        if point not in (inside if point.in_fortress else outside & leads_in):
            raise Malformed("board_unreachable", point=point.id)


def _spread(
    points: dict[str, Point],
    origins: Iterable[Point],
    may_enter: Callable[[Point], bool],
    may_leave: Callable[[Point], bool] = lambda point: True,
) -> set[Point]:
    reached = set(origins)
    frontier = list(reached)
    while frontier:
        for other in (points[name] for name in frontier.pop().lines):
            if other not in reached and may_enter(other):
                reached.add(other)
                if may_leave(other):
                    frontier.append(other)
    return reached


class Board:
    """A plan with its points by name. It compares by identity, which makes it a cheap cache key."""

    def __init__(self, plan: Plan) -> None:
        self.rampart_radius = plan.rampart_radius
        self.points = {point.id: point for point in plan.points}
        self.name = plan.name
        self.reconstructed = plan.model_copy(update={"name": None}) == reconstruction()


board_of = lru_cache(maxsize=8)(Board)


@cache
def reconstruction() -> Plan:
    return Plan.model_validate_json(files(__package__).joinpath("board.json").read_bytes())
