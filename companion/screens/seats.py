"""The lobby's seats, and the panel in which one is renamed, coloured, moved or given up."""

from typing import Literal, NamedTuple

from companion.screens.buttons import ButtonValue, sends
from companion.screens.feedback import Feedback
from companion.screens.forms import Arrangement
from companion.screens.page_view import PageView, Panel, PanelRequest, Tab
from companion.screens.section import Section, empty
from companion.tables.refusals import AlreadyStarted, NoPage, NotYourSeat
from companion.tables.table import COLOURS
from companion.tables.view import HandoverView, SeatView, TableView

Status = Literal["here", "own", "unclaimed", "away", "computer"]


class SeatTile(NamedTuple):
    seat: int
    status: Status
    handover: HandoverView | None
    may_edit: bool
    take: ButtonValue | None


class SeatList(NamedTuple):
    tab: Tab
    names: tuple[str, ...]
    seats: tuple[SeatTile, ...]
    free_seats: range


class Swatch(NamedTuple):
    colour: int
    own: bool
    choose: ButtonValue | None  # None where another player has it


class OwnSeat(NamedTuple):
    tab: Tab
    seat: int
    swatches: tuple[Swatch, ...]


class SeatForm(NamedTuple):
    tab: Tab
    names: tuple[str, ...]
    seat: SeatView
    swatches: tuple[Swatch, ...]
    own: bool
    may_move: bool
    feedback: Feedback

    def change(self, change: Literal["rename", "up", "leave"]) -> ButtonValue:
        return sends(Arrangement(change=change, name=self.seat.name))


def seat_list(view: PageView) -> Section:
    table = view.table
    own = () if view.tab.as_screen else table.yours
    tiles = tuple(
        SeatTile(each.seat, _status(each, own), each.handover, table.host or each.seat in own, take(each))
        for each in table.seats
    )
    model = SeatList(view.tab, table.names, tiles, range(len(tiles), table.player_counts[-1]))
    return Section("seat-list", "lobby/seats.html", model)


def take(seat: SeatView) -> ButtonValue | None:
    """Only the host's view has invites."""
    return sends(Arrangement(change="take", name=seat.name)) if seat.invite else None


def _status(seat: SeatView, own: tuple[int, ...]) -> Status:
    if seat.level:
        return "computer"
    return "own" if seat.seat in own else "unclaimed" if not seat.claimed else "away" if seat.away else "here"


def own_seat(view: PageView) -> Section:
    table = view.table
    if len(table.yours) != 1 or view.tab.as_screen:
        return empty("own-seat")
    (seat,) = table.yours
    return Section("own-seat", "lobby/own_seat.html", OwnSeat(view.tab, seat, _swatches(table, seat)))


def _swatches(table: TableView, number: int) -> tuple[Swatch, ...]:
    seat, may_swap = table.seats[number], table.host and len(table.seats) == len(COLOURS)
    taken = set() if may_swap else {each.colour for each in table.seats if each is not seat}
    return tuple(
        Swatch(
            colour,
            colour == seat.colour,
            None if colour in taken else sends(Arrangement(change="colour", name=seat.name, colour=name)),
        )
        for colour, name in enumerate(COLOURS)
    )


def seat_panel(asked: PanelRequest) -> Panel:
    """It does not follow the lobby, where a seat's number can change: its buttons name the seat."""
    table, number = asked.view.table, asked.number
    if table.standing:
        raise AlreadyStarted()
    if number is None or number not in range(len(table.seats)):
        raise NoPage()
    if not (table.host or number in table.yours):
        raise NotYourSeat()
    model = SeatForm(
        asked.view.tab,
        table.names,
        table.seats[number],
        _swatches(table, number),
        own=number in table.yours,
        may_move=table.host and len(table.seats) > 1,
        feedback=asked.view.feedback,
    )
    return Panel(Section("seat", "lobby/seat_form.html", model))
