"""Events as types. Each has a macro, named as its kind, in an `events.html` template."""

from typing import Any, Literal, Self, dataclass_transform

from companion.games.entries import Event


@dataclass_transform(kw_only_default=True, frozen_default=True, eq_default=False)
class TypedEvent(Event):
    """A subclass sets `kind`, and annotates its facts. To other programs it is still an `Event` tuple."""

    def __new__(cls, *, seat: int | None = None, **facts: Any) -> Self:
        event = super().__new__(cls, cls.kind, seat, facts)
        event.__dict__ = facts
        return event

    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]:
        return (), {"seat": self.seat, **self.facts}

    def __hash__(self) -> int:
        return hash((self.kind, self.seat))


class Begins(TypedEvent):
    kind = "begins"
    seat: int


class TurnSkipped(TypedEvent):
    kind = "turn_skipped"
    seat: int | None


class EndedEarly(TypedEvent):
    kind = "ended_early"


class SeatMoved(TypedEvent):
    kind = "new_phone"
    seat: int
    asked_by: int | None
    trusted: Literal["host", "owner"] | None


class Renamed(TypedEvent):
    kind = "new_name"
    seat: int
    was: str


class Left(TypedEvent):
    kind = "left"
    seat: int


class Returned(TypedEvent):
    kind = "returned"
    seat: int


class LastLapBegun(TypedEvent):
    """`seat` is the player whose turn will end the game, if that is known yet."""

    kind = "last_lap"
    seat: int | None


class TimeAdded(TypedEvent):
    kind = "more_time"
