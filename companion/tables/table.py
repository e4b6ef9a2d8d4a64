"""One immutable snapshot of a table. Every commit publishes a new one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from companion.games.entries import Action
from companion.games.parsing import Model
from companion.games.protocol import Draw, Game
from companion.games.refusals import Illegal
from companion.games.text import fold, without_blanks
from companion.tables.refusals import Forbidden
from companion.tables.timeline import Timeline


class World(NamedTuple):
    """The clock, in milliseconds, and the dice."""

    now: Callable[[], int]
    draw: Draw


class Seat(NamedTuple):
    name: str
    device: str | None
    former_device: str | None = None
    invite: str | None = None  # the secret of the seat's own QR code, while it is unclaimed


class Proposal(NamedTuple):
    """An undo or correction that waits for a second player's yes."""

    number: int
    seat: int
    action: Action
    prompt: int


class SeatClaim(NamedTuple):
    """A new device that asks for a seat."""

    number: int
    name: str
    device: str
    ayes: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, eq=False)
class Table:
    code: str
    game: Game[Any]
    settings: Model
    host: str
    created_at: int
    seats: tuple[Seat, ...] = ()
    timeline: Timeline | None = None
    proposals: tuple[Proposal, ...] = ()
    claims: tuple[SeatClaim, ...] = ()
    photos: Mapping[int, int] = field(default_factory=dict)  # each piece's latest version
    address: str | None = None
    rematch: str | None = None
    revision: int = 0  # counts the changes outside the log

    @property
    def version(self) -> int:
        return self.revision + (len(self.timeline.entries) if self.timeline else 0)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def playing(self) -> Timeline:
        if self.timeline is None:
            raise Illegal("not_started")
        return self.timeline

    @property
    def public(self) -> Timeline:
        if self.timeline is None or not self.timeline.standing.public:
            raise Forbidden("not_public_yet")
        return self.timeline

    def revised(self, **changes: Any) -> "Table":
        return replace(self, revision=self.revision + 1, **changes)

    def with_seat(self, number: int, seat: Seat) -> "Table":
        return self.revised(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def seats_of(self, device: str) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.device == device)

    def seat_for(self, device: str, wanted: int | None) -> int | None:
        """The seat that this device speaks as: the one that it names, or its first."""
        own = self.seats_of(device)
        if wanted is None:
            return own[0] if own else None
        if wanted not in own:
            raise Forbidden("not_your_seat")
        return wanted

    def player(self, device: str, wanted: int | None) -> int:
        seat = self.seat_for(device, wanted)
        if seat is None:
            raise Forbidden("no_seat")
        return seat

    def seat_named(self, name: str) -> int | None:
        if name in self.names:  # a stored table may have two names that differ only by blanks
            return self.names.index(name)
        looks = [fold(without_blanks(each)) for each in self.names]
        wanted = fold(without_blanks(name))
        return looks.index(wanted) if wanted in looks else None

    def knows(self, device: str) -> bool:
        return device == self.host or bool(self.seats_of(device))

    def check_host(self, device: str) -> None:
        if device != self.host:
            raise Forbidden("host_only")
