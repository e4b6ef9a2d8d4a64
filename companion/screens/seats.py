"""The lobby's seats, and the panel in which one is renamed, coloured, moved or given up."""

from companion.games.catalog import GAMES
from companion.games.computers import LEVELS
from companion.games.refusals import Forbidden, Illegal
from companion.screens.page_view import PageView, Panel, PanelRequest, SeatView
from companion.screens.section import Section, empty
from companion.tables.table import COLOURS, Colour


def seat_list(view: PageView) -> Section:
    may_add = len(view.seats) < view.player_counts[-1] and (view.host or bool(view.yours))
    is_short = len(view.seats) < view.player_counts[0]
    return Section(
        "lobby/seats.html",
        slot="seat-list",
        here=view.here,
        seats=view.seats,
        own=() if view.here.as_screen else view.yours,
        host=view.host,
        may_add=may_add and (view.host or not view.here.as_screen),
        offers_computer=is_short and view.host and GAMES[view.game].practice is not None,
    )


def own_seat(view: PageView) -> Section:
    if len(view.yours) != 1 or view.here.as_screen or view.host:  # a host taps their seat, like any other
        return empty("own-seat")
    seat = view.seats[view.yours[0]]
    return Section("lobby/own_seat.html", here=view.here, seat=seat, colours=_colours(view, seat))


def _colours(view: PageView, seat: SeatView) -> tuple[Colour | None, ...]:
    """None stands for a colour that another player has. At a full table the host may swap."""
    may_swap = view.host and len(view.seats) == len(COLOURS)
    taken = set() if may_swap else {each.colour for each in view.seats if each is not seat}
    return tuple(None if number in taken else name for number, name in enumerate(COLOURS))


def add_panel(asked: PanelRequest) -> Panel:
    view = asked.view
    if view.status:
        raise Illegal("already_started")
    return Panel("lobby/add_player.html", levels=LEVELS if view.host and GAMES[view.game].practice else ())


def seat_panel(asked: PanelRequest) -> Panel:
    """It does not follow the lobby, where a seat's number can change: its buttons name the seat."""
    view = asked.view
    if view.status and asked.seat.seat not in view.may_be_renamed:
        raise Illegal("already_started")
    if asked.seat.seat not in view.yours and not view.host:
        raise Forbidden("not_your_seat")
    return Panel("lobby/seat_form.html", seat=asked.seat, colours=_colours(view, asked.seat))
