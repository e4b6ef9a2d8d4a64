"""What the table is told in Barbacan."""

from companion.games.events import TypedEvent


class Placed(TypedEvent):
    kind = "placed"
    seat: int
    point: str


class RestPlaced(TypedEvent):
    kind = "rest_placed"


class Moved(TypedEvent):
    kind = "moved"
    seat: int
    origin: str
    to: str
    entered: bool


class CannotMove(TypedEvent):
    kind = "cannot_move"
    seat: int


class Won(TypedEvent):
    kind = "won"
    seat: int
    place: int


class WonForNobody(TypedEvent):
    kind = "won_for_nobody"
    seat: int
    place: int


class Voted(TypedEvent):
    kind = "voted"
    seat: int
    go_on: bool


class PlayGoesOn(TypedEvent):
    kind = "play_goes_on"
