"""The screen before the game."""

from typing import Literal, NamedTuple

from companion.screens.buttons import ButtonValue, sends
from companion.screens.common import TabOnly
from companion.screens.feedback import Feedback
from companion.screens.forms import Arrangement
from companion.screens.page_view import Network, PageView, Tab
from companion.screens.section import Section, empty
from companion.tables.view import HandoverView, SeatView

Stage = Literal["take_a_seat", "full", "too_few", "ready", "host_away", "waiting"]


class Headline(NamedTuple):
    stage: Stage
    missing: int


class Invitation(NamedTuple):
    tab: Tab
    network: Network
    may_choose_address: bool


class SeatLine(NamedTuple):
    seat: int
    name: str
    status: Literal["here", "own", "unclaimed", "away"]
    handover: HandoverView | None

    @property
    def move_up(self) -> ButtonValue:
        return sends(Arrangement(change="up", name=self.name))

    @property
    def remove(self) -> ButtonValue:
        return sends(Arrangement(change="remove", name=self.name))


class SeatList(NamedTuple):
    tab: Tab
    names: tuple[str, ...]
    seats: tuple[SeatLine, ...]
    free_seats: range
    may_arrange: bool


class Seating(NamedTuple):
    tab: Tab
    join_as: Literal["newcomer", "host", "lender"] | None
    may_start: bool
    enough_players: bool
    may_reserve: bool
    may_rejoin: bool
    feedback: Feedback


def lobby(view: PageView, settings: Section) -> Section:
    table, tab = view.table, view.tab
    room_left = len(table.seats) < table.player_counts[-1]
    missing = max(table.player_counts[0] - len(table.seats), 0)
    newcomer = not (table.yours or table.host or tab.as_screen)
    stage: Stage
    if newcomer:
        stage = "take_a_seat" if room_left else "full"
    elif missing:
        stage = "too_few"
    else:
        stage = "ready" if table.host else "host_away" if table.may_start else "waiting"
    may_join = room_left and not tab.as_screen
    seating = Seating(
        tab,
        join_as=None if not may_join else "lender" if table.yours else "host" if table.host else "newcomer",
        may_start=table.may_start,
        enough_players=not missing,
        may_reserve=room_left and table.host,
        may_rejoin=newcomer and bool(table.seats),
        feedback=view.feedback,
    )
    seats = SeatList(
        tab,
        table.names,
        tuple(_seat_line(each, own=each.seat in table.yours and not tab.as_screen) for each in table.seats),
        range(len(table.seats), len(table.seats) + (missing or room_left)),
        table.host,
    )
    children = (
        Section("now", "lobby/headline.html", Headline(stage, missing)),
        invitation(view) if table.host or tab.as_screen else empty("invitation"),
        Section("seating", "lobby/seating.html", seating, (Section("seat-list", "lobby/seats.html", seats),)),
        settings,
    )
    return Section("content", "lobby/lobby.html", TabOnly(tab), children)


def invitation(view: PageView) -> Section:
    model = Invitation(view.tab, view.network, view.table.host and len(view.network.urls) > 1)
    return Section("invitation", "lobby/invitation.html", model)


def _seat_line(seat: SeatView, *, own: bool) -> SeatLine:
    return SeatLine(
        seat.seat,
        seat.name,
        "own" if own else "unclaimed" if not seat.claimed else "away" if seat.away else "here",
        seat.handover,
    )
