"""One immutable snapshot of a table. Every commit publishes a new one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, get_args

from companion.games.computers import Level
from companion.games.entries import Action, Draw
from companion.games.parsing import Model
from companion.games.protocol import Game, GuestGuess, Riddle
from companion.games.refusals import Forbidden, Illegal
from companion.games.text import name_key, without_blanks
from companion.tables.actions import TakeSeat
from companion.tables.pieces import Piece
from companion.tables.timeline import Timeline

Colour = Literal["red", "green", "blue", "yellow", "orange", "purple"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
STALLED_MILLISECONDS = 30_000
SUSPENSE_MILLISECONDS = 3_600_000


class World(NamedTuple):
    """The clock, in milliseconds, and the dice."""

    now: Callable[[], int]
    draw: Draw
    steady: Callable[[], int] | None = None  # like `now`, but setting the laptop's clock does not move it

    def steady_now(self) -> int:
        return (self.steady or self.now)()


class Caller(NamedTuple):
    device: str
    owner: bool = False  # it has opened the link that the server printed, and may host any table


class Seat(NamedTuple):
    name: str
    device: str | None
    colour: int  # its place in COLOURS
    invite: str | None = None  # the secret of the seat's own QR code, while it is unclaimed
    covered: bool = False  # of a device's seats, at most one is not
    pin: str | None = None  # digests, of which any one may match
    wrong_pins: int = 0
    carries_hosting: bool = False  # it is the host's own, so hosting goes where it goes
    level: Level | None = None  # a computer's; it has no device
    language: str | None = None  # that of a computer's words
    earlier_devices: tuple[str, ...] = ()

    @property
    def locked(self) -> bool:
        return self.covered and self.pin is not None


class Guest(NamedTuple):
    """Someone without a seat, who guesses along."""

    name: str
    device: str
    guesses: tuple[GuestGuess, ...] = ()


class StoredFigure(NamedTuple):
    version: int
    pieces: tuple[Piece, ...]


class Request(NamedTuple):
    """Someone asks, and others say yes: to an undo, a correction or a verdict, or to moving a seat."""

    number: int
    device: str
    action: Action
    seat: int | None = None  # who asks; None for a host without a seat, and for a `TakeSeat`
    prompt: int = 0
    on_behalf_of: int | None = None
    approvals: tuple[str, ...] = ()  # the devices that have said yes so far
    trusted: Literal["host", "owner"] | None = None  # the role of one of them, if it is no player
    holds_at: int | None = None  # by the steady clock, unless someone says no
    lapses_on_change: bool = True  # false for one stored in format 1, which goes on as it did then

    @property
    def wanted_name(self) -> str | None:
        return self.action.name if isinstance(self.action, TakeSeat) else None


class Handover(NamedTuple):
    """A seat's move to another device. It has names, since a lobby's seats can change their numbers."""

    name: str
    old_device: str | None
    asked_by: str | None = None
    approved_by: tuple[str, ...] = ()
    trusted: Literal["host", "owner"] | None = None
    acknowledged: bool = False  # by the old device


class FailedRequest(NamedTuple):
    device: str  # the one that asked
    declined: bool  # or else it lapsed


@dataclass(frozen=True, slots=True, eq=False)
class Table:
    code: str
    game: Game[Any, Any]
    first_settings: Model  # as chosen in the lobby; the log is replayed from them
    host: str
    created_at: int
    seats: tuple[Seat, ...] = ()
    timeline: Timeline | None = None
    requests: tuple[Request, ...] = ()
    handovers: tuple[Handover, ...] = ()
    failed_requests: tuple[FailedRequest, ...] = ()  # shown until the next move, and not stored
    removed: tuple[str, ...] = ()  # the devices whose seat the host took away; not stored either
    host_has_played: bool = False  # a seat has left the host's device, so it may still be a rival's
    practice: bool = False  # "Try it alone", which counts for nothing
    photos: Mapping[int, int] = field(default_factory=dict)  # each piece's latest version
    figures: Mapping[int, StoredFigure] = field(default_factory=dict)  # people's, by the piece
    address: str | None = None
    rematch: str | None = None
    revision: int = 0  # counts the changes outside the log
    guests: tuple[Guest, ...] = ()
    removed_guests: tuple[Guest, ...] = ()  # by the host, who alone can let them back
    settings_by: str | None = None  # the device that chose them, which may no longer be the host
    previous: str | None = None  # the table whose rematch this is
    next_game: str | None = None  # the rematch's game, until that is finished; read from the rematch's row
    recent_words: tuple[str, ...] = ()  # of the games before this one, the newest first
    moved_at: int = 0  # by the steady clock: the latest entry, or else the opening; not stored
    time_used: int = 0  # milliseconds of the time limit; it does not count as a change of version

    @property
    def version(self) -> int:
        return self.revision + (len(self.timeline.entries) if self.timeline else 0)

    @property
    def prompt(self) -> int:
        return self.timeline.prompt if self.timeline else 0

    @property
    def settings(self) -> Model:
        """With any corrections that the table has made since the start."""
        return (self.timeline and self.timeline.status.settings) or self.first_settings

    @property
    def riddles(self) -> Mapping[int, Riddle]:
        return self.game.riddles(self.playing.state)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def colours(self) -> tuple[int, ...]:
        return tuple(seat.colour for seat in self.seats)

    @property
    def computers(self) -> frozenset[int]:
        return frozenset(number for number, seat in enumerate(self.seats) if seat.level)

    @property
    def away(self) -> frozenset[int]:
        return self.timeline.status.away if self.timeline else frozenset()

    @property
    def people_there(self) -> frozenset[int]:
        """The seats that can be asked for a second yes."""
        return frozenset(range(len(self.seats))) - self.computers - self.away

    @property
    def played_by_computer(self) -> frozenset[int]:
        return self.computers | self.away if self.game.substitute else self.computers

    @property
    def may_be_renamed(self) -> frozenset[int]:
        """In mid-game, the seats that someone else may have taken over."""
        return self.timeline.ever_away if self.timeline and not self.timeline.status.over else frozenset()

    def is_stalled(self, now: int) -> bool:
        """Whether nothing has been entered for a while, by the steady clock."""
        return now - self.moved_at >= STALLED_MILLISECONDS

    @property
    def suspense_until(self) -> int | None:
        """While the finale is being shown: the time until which no other page gives its ending away."""
        since = self.timeline.public_at if self.timeline and self.timeline.status.suspense else None
        return None if since is None else since + SUSPENSE_MILLISECONDS

    @property
    def time_left(self) -> int | None:
        """In milliseconds, while a game with a time limit is under way."""
        minutes: int | None = getattr(self.first_settings, "minutes", None)
        if minutes is None or self.timeline is None or self.timeline.status.over:
            return None
        return max((minutes + self.timeline.status.timing.added_minutes) * 60_000 - self.time_used, 0)

    @property
    def playing(self) -> Timeline:
        if self.timeline is None:
            raise Illegal("not_started")
        return self.timeline

    @property
    def public(self) -> Timeline:
        if self.timeline is None or not self.timeline.status.public:
            raise Forbidden("not_public_yet")
        return self.timeline

    def revised(self, **changes: Any) -> "Table":
        return replace(self, revision=self.revision + 1, **changes)

    def with_seat(self, number: int, seat: Seat) -> "Table":
        return self.revised(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    @property
    def seat_requests(self) -> tuple[Request, ...]:
        return tuple(each for each in self.requests if each.wanted_name)

    @property
    def game_requests(self) -> tuple[Request, ...]:
        return tuple(each for each in self.requests if not each.wanted_name)

    def with_request(self, request: Request) -> "Table":
        return self.with_outcome(request.device, declined=None).revised(requests=(*self.requests, request))

    def with_request_as(self, old: Request, new: Request) -> "Table":
        return self.revised(requests=tuple(new if each is old else each for each in self.requests))

    def without_requests(self, is_gone: Callable[[Request], object]) -> "Table":
        kept = tuple(each for each in self.requests if not is_gone(each))
        return self if len(kept) == len(self.requests) else self.revised(requests=kept)

    def with_outcome(self, device: str, *, declined: bool | None) -> "Table":
        """Lets a device know that its request has failed. With None, it has made a new one."""
        others = tuple(each for each in self.failed_requests if each.device != device)
        own = () if declined is None else (FailedRequest(device, declined),)
        return replace(self, failed_requests=(*others[-len(self.seats) :], *own))

    def seats_of(self, device: str) -> tuple[int, ...]:
        return tuple([number for number, seat in enumerate(self.seats) if seat.device == device])

    def unlocked_seats(self, device: str) -> tuple[int, ...]:
        own = self.seats_of(device)
        return tuple(seat for seat in own if not (self.game.has_secrets and self.seats[seat].locked))

    def seat_for(self, device: str, wanted: int | None) -> int | None:
        """The seat that this device speaks as: the one that it names, or its first that is not locked."""
        seat = choose_seat(self.unlocked_seats(device), wanted)
        if wanted not in (None, seat):
            raise Forbidden("pin_needed") if wanted in self.seats_of(device) else Forbidden("not_your_seat")
        return seat

    def player(self, device: str, wanted: int | None) -> int:
        seat = self.seat_for(device, wanted)
        if seat is None:
            raise Forbidden("pin_needed") if self.seats_of(device) else Forbidden("no_seat")
        return seat

    def seat_named(self, name: str) -> int | None:
        if name in self.names:  # a stored table may have two names that now count as one
            return self.names.index(name)
        looks = [name_key(without_blanks(each)) for each in self.names]
        wanted = name_key(without_blanks(name))
        return looks.index(wanted) if wanted in looks else None

    def guest_on(self, device: str) -> Guest | None:
        return next((each for each in self.guests if each.device == device), None)

    def guest_named(self, name: str) -> Guest | None:
        return next((each for each in self.guests if name_key(each.name) == name_key(name)), None)

    def without_guest(self, device: str) -> "Table":
        guest = self.guest_on(device)
        return replace(
            self,
            guests=tuple(each for each in self.guests if each is not guest),
            requests=tuple(each for each in self.requests if not (guest and each.wanted_name == guest.name)),
        )

    def hosted_by(self, caller: Caller) -> bool:
        return caller.owner or caller.device == self.host

    def knows(self, caller: Caller) -> bool:
        return self.hosted_by(caller) or bool(self.seats_of(caller.device))

    def check_host(self, caller: Caller) -> None:
        if not self.hosted_by(caller):
            raise Forbidden("host_only")


def choose_seat(allowed: Sequence[int], *preferred: int | None) -> int | None:
    """The first preferred seat that is allowed, or else the first that is allowed at all."""
    return next((seat for seat in (*preferred, *allowed) if seat in allowed), None)
