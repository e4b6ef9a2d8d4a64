"""What one page may show of a table. Screens get this, and never the table itself."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from companion.games.computers import Level
from companion.games.entries import Draw, Event
from companion.games.parsing import Model
from companion.games.protocol import Status
from companion.games.refusals import Illegal, Missing
from companion.screens.feedback import NO_FEEDBACK, Feedback
from companion.screens.section import Section
from companion.tables.live.circumstances import Circumstances
from companion.tables.pictures.figures import Picture
from companion.tables.seating.claims import ClaimWait
from companion.tables.seating.guests import GuestScore
from companion.tables.table import FailedRequest, Guest, StoredFigure
from companion.tables.timeline import Line

V = TypeVar("V")


class PageAddress(NamedTuple):
    """What a table's addresses carry, so that a page keeps its seat, its kind and its open piece."""

    code: str
    seat: int | None = None
    as_screen: bool = False
    focus: int | None = None  # the piece whose sheet is open

    @property
    def args(self) -> dict[str, Any]:
        """For `url_for`."""
        return {
            "code": self.code,
            "seat": self.seat,
            "screen": 1 if self.as_screen else None,
            "focus": self.focus,
        }


class Network(NamedTuple):
    urls: tuple[str, ...] = ()  # at which phones may reach the server, the likeliest first
    local_only: bool = False
    only_virtual: bool = False  # so that no QR code is shown, until the host picks one of them


NO_NETWORK = Network()


class SeatView(NamedTuple):
    seat: int
    name: str
    colour: int
    level: Level | None
    offline: bool
    claimed: bool
    handover: "HandoverView | None"  # its latest move
    invite: str | None = None  # for the host alone


class HandoverView(NamedTuple):
    seat: int
    asked_by: str | None
    approved_by: tuple[str, ...]
    trusted: str | None


class ProposalView(NamedTuple):
    number: int
    seat: int | None
    anonymous: bool
    type: str
    event: Event | None
    ends_game: bool
    undoes: Line | None
    yours: bool
    may_approve: tuple[int, ...]  # this device's seats that may say yes
    on_behalf_of: int | None
    opens_secrets: bool
    is_trusted: bool  # this device may say yes without a seat
    holds_in: int | None  # seconds


class ClaimView(NamedTuple):
    """A request for a seat, or for a guest's guesses."""

    number: int
    name: str
    yours: bool
    waits_for: ClaimWait  # whose yes, as this device is told
    seat: int | None = None  # None for a guest
    asked_by: int | None = None
    approvals_missing: int = 0  # 0 where too few devices are seated for that way
    hosts_seat: int | None = None
    has_pin: bool = False
    pin_forgotten: bool = False  # the device that holds the seat asks


class Cover(NamedTuple):
    """What a page shows in place of a seat that is not open."""

    seat: int
    has_pin: bool
    tries_left: int


class UndoOffer(NamedTuple):
    line: Line
    at_once: bool
    is_a_slip: bool  # this device's own tap, which goes back at once and takes nothing with it


class FeedLine(NamedTuple):
    line: Line
    undone: bool


class PageView(NamedTuple):
    # What everyone may know
    now: Circumstances
    game: str
    settings: Model
    player_counts: range
    has_secrets: bool
    practice: bool
    names: tuple[str, ...]
    seats: tuple[SeatView, ...]
    computers: frozenset[int]
    alone: bool  # one person among computers
    shared: tuple[tuple[int, ...], ...]  # the seats of each device that has several
    guests: tuple[GuestScore, ...]
    photos: Mapping[int, Picture]
    is_rematch: bool
    rematch: str | None
    next_game: str | None  # that of the rematch, until it is finished
    here: PageAddress

    # The same, once the game has begun
    status: Status | None = None
    waiting: tuple[int, ...] = ()  # the seats that have to act next
    away: frozenset[int] = frozenset()  # the seats whose players have left
    feed: tuple[FeedLine, ...] = ()
    just_moved: tuple[Line, ...] = ()  # the changes of phone since the last move
    minutes_left: int | None = None  # rounded up
    entered_by_others: frozenset[int] = frozenset()
    may_be_renamed: frozenset[int] = frozenset()

    # What one device adds
    you: int | None = None
    yours: tuple[int, ...] = ()
    game_view: object = None  # for this seat; `play` gives it its type
    guest: Guest | None = None
    host: bool = False
    may_start: bool = False
    may_enter: bool = False  # for any player, what happens in the open
    cover: Cover | None = None
    has_pin: bool = False
    undo: UndoOffer | None = None  # what this viewer would mean by it
    proposals: tuple[ProposalView, ...] = ()
    claims: tuple[ClaimView, ...] = ()
    failed_request: FailedRequest | None = None
    seats_lost: tuple[HandoverView, ...] = ()
    removed: bool = False  # the host has taken this device's seat away
    is_removed_guest: bool = False
    removed_guests: tuple[str, ...] = ()

    # What its request adds
    network: Network = NO_NETWORK
    feedback: Feedback = NO_FEEDBACK
    open_folds: frozenset[str] | None = None  # None for a whole page, which has no script to ask for them
    usual_name: str = ""
    tips: bool = False
    may_open_tables: bool = False

    def play(self, kind: type[V]) -> V:
        if self.status is None:
            raise Illegal("not_started")
        assert isinstance(self.game_view, kind)
        return self.game_view

    def shows(self, fold: str) -> bool:
        """Whether to fill this `data-lazy` fold. What nobody looks at is not sent."""
        return self.open_folds is None or fold in self.open_folds

    @property
    def signed_out(self) -> bool:
        return bool(self.seats_lost) and not self.yours

    @property
    def waited_for(self) -> bool:
        return self.you in self.waiting and self.you not in self.away

    @property
    def acts_for(self) -> tuple[int, ...]:
        """The seats that this page may speak for. Without secrets, that is all on its device."""
        return () if self.you is None else (self.you,) if self.has_secrets else self.yours


class PanelRequest(NamedTuple):
    view: PageView
    number: int | None  # what it is about, such as an object
    page: int
    language: str
    draw: Draw
    position_at: Callable[[int], tuple[int, int, object]]  # a step, the last step, and the public view there
    notes: Callable[[], Mapping[int, str]]
    history: Callable[[], tuple[FeedLine, ...]]
    undo_choices: tuple[UndoOffer, ...]
    figures: Mapping[int, StoredFigure]

    @property
    def seat(self) -> SeatView:
        """For a panel whose number is a seat."""
        if self.number is None or self.number not in range(len(self.view.seats)):
            raise Missing("no_page")
        return self.view.seats[self.number]


class Panel(Section):
    """What opens over a page. Its templates also get `view`, `here`, `names`, `you` and `feedback`."""

    def __init__(
        self,
        template: str,
        /,
        *children: Section,
        slot: str = "",
        live: bool = False,
        for_one_decision: bool = False,
        **values: object,
    ) -> None:
        super().__init__(template, *children, slot=slot, **values)
        self.live = live  # it is loaded again after every change
        self.for_one_decision = for_one_decision  # its buttons stop working when the game moves on
