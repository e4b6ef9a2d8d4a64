"""What a person's figure is made of: pieces of clay on a plate of 100 by 100, as numbers alone."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Self

from pydantic import model_validator

from companion.games import clay
from companion.games.parsing import Model
from companion.games.refusals import Malformed

PLATE = 100
WIDEST_ROLL = 50
MOST_PIECES = 120
MOST_POINTS = 2000
MOST_CLAY = 30_000
CLAY_ON_THE_PAD = 3800
_LARGEST_ROUNDING = 6  # how far from a corner its curve begins

Point = tuple[float, float]


class Piece(Model):
    kind: clay.Kind
    width: float | None = None
    points: tuple[Point, ...]

    @model_validator(mode="after")
    def _well_formed(self) -> Self:
        width_fits = 1 <= (self.width or 0) <= WIDEST_ROLL if self.kind == "roll" else self.width is None
        if not width_fits:
            raise Malformed("bad_width", most=WIDEST_ROLL)
        if len(self.points) < (3 if self.kind == "lump" else 1):
            raise Malformed("too_few_points")
        if not all(0 <= each <= PLATE for point in self.points for each in point):
            raise Malformed("off_the_plate", size=PLATE)
        return self

    @property
    def clay_used(self) -> float:
        """static/barbarossa/clay.js counts in the same way."""
        length = sum(math.dist(*pair) for pair in pairwise(self.points))
        if self.width:
            return 40 + (length + 0.8 * self.width) * max(self.width, 5)
        outline = pairwise((*self.points, self.points[0])) if self.kind == "lump" else ()
        area = abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in outline)) / 2
        return 40 + 3 * length + area / 2

    def corners(self) -> Iterator[tuple[Point, Point, Point]]:
        """Each is rounded by a curve: where that starts, the corner itself, and where it ends."""
        for before, corner, after in zip(self.points, self.points[1:], self.points[2:], strict=False):
            yield _towards(corner, before), corner, _towards(corner, after)

    def shape(self) -> clay.Shape:
        path = f"M{_written(self.points[0])}"
        for start, corner, end in (map(_written, each) for each in self.corners()):
            path += ("" if path.endswith(f" {start}") else f"L{start}") + f"Q{corner} {end}"
        # The tiny step makes every browser draw a ball, which has no length of its own.
        path += f"L{_written(self.points[-1])}{'z' if self.kind == 'lump' else 'h.01'}"
        return clay.Shape(self.kind, path, self.width or clay.WIDTHS[self.kind])


class Pieces(Model):
    pieces: tuple[Piece, ...]

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        if len(self.pieces) > MOST_PIECES:
            raise Malformed("too_many_pieces", limit=MOST_PIECES)
        if sum(len(each.points) for each in self.pieces) > MOST_POINTS:
            raise Malformed("too_many_points", limit=MOST_POINTS)
        if sum(each.clay_used for each in self.pieces) > MOST_CLAY:
            raise Malformed("too_much_clay", limit=MOST_CLAY)
        return self


def _towards(corner: Point, other: Point) -> Point:
    share = min(0.5, _LARGEST_ROUNDING / (math.dist(corner, other) or 1))
    return corner[0] + (other[0] - corner[0]) * share, corner[1] + (other[1] - corner[1]) * share


def _written(point: Point) -> str:
    return f"{round(point[0], 1):g},{round(point[1], 1):g}"
