"""What only Barbacan refuses, in play and in a board file."""

from dataclasses import dataclass

from companion.games.refusals import Illegal, Malformed


class BarredFromSquares(Illegal):
    code = "barred_from_squares"


@dataclass(eq=False)
class MustLeaveSquare(Illegal):
    code = "must_leave_square"
    limit: int


@dataclass(eq=False)
class NoSuchPoint(Illegal):
    code = "no_such_point"
    point: str


class NoVote(Illegal):
    code = "no_vote"


class NoWayBack(Illegal):
    code = "no_way_back"


class NotANeighbour(Illegal):
    code = "not_a_neighbour"


class NotAStart(Illegal):
    code = "not_a_start"


class NotYourStone(Illegal):
    code = "not_your_stone"


class PointTaken(Illegal):
    code = "point_taken"


@dataclass(eq=False)
class WrongStage(Illegal):
    code = "wrong_stage"
    phase: str


class BadSquareLimit(Malformed):
    code = "bad_square_limit"


@dataclass(eq=False)
class BoardBreach(Malformed):
    code = "board_breach"
    point: str
    other: str


@dataclass(eq=False)
class BoardFortressTooSmall(Malformed):
    code = "board_fortress_too_small"
    count: int
    needed: int


@dataclass(eq=False)
class BoardLineToNowhere(Malformed):
    code = "board_line_to_nowhere"
    point: str
    other: str


@dataclass(eq=False)
class BoardOneWay(Malformed):
    code = "board_one_way"
    point: str
    other: str


@dataclass(eq=False)
class BoardPointTwice(Malformed):
    code = "board_point_twice"
    point: str


@dataclass(eq=False)
class BoardTooFewStarts(Malformed):
    code = "board_too_few_starts"
    count: int
    needed: int


@dataclass(eq=False)
class BoardUnreachable(Malformed):
    code = "board_unreachable"
    point: str


@dataclass(eq=False)
class BoardBadName(Malformed):
    code = "board_bad_name"
    name: str
    field: str | None = None


@dataclass(eq=False)
class BoardPointsOverlap(Malformed):
    code = "board_points_overlap"
    point: str
    other: str
