"""The screen before the game."""

from typing import Literal, NamedTuple

from companion.games.catalog import GAMES
from companion.games.computers import LEVELS, Level
from companion.screens.buttons import ButtonValue, sends
from companion.screens.common import TabOnly
from companion.screens.feedback import Feedback
from companion.screens.forms import Arrangement
from companion.screens.page_view import Network, PageView, Tab
from companion.screens.seats import own_seat, seat_list
from companion.screens.section import Section, empty
from companion.tables.view import Arrival

Stage = Literal["take_a_seat", "removed", "full", "too_few", "ready", "host_away", "waiting"]


class Headline(NamedTuple):
    stage: Stage
    missing: int


class Invitation(NamedTuple):
    tab: Tab
    network: Network
    other_addresses: tuple[str, ...]  # for the host to choose from
    arrival: Arrival


class Joining(NamedTuple):
    tab: Tab
    as_host: bool
    usual_name: str
    feedback: Feedback


class MoreSeats(NamedTuple):
    tab: Tab
    may_share: bool
    may_reserve: bool
    may_rejoin: bool
    has_computers: bool
    feedback: Feedback


class Computers(NamedTuple):
    tab: Tab
    may_add: bool
    pace: int | None  # once a computer is seated

    @property
    def additions(self) -> list[tuple[Level, ButtonValue]]:
        return [(level, sends(Arrangement(change="computer", level=level))) for level in LEVELS]


class Starting(NamedTuple):
    tab: Tab
    enough_players: bool


def lobby(view: PageView, settings: Section) -> Section:
    table, tab = view.table, view.tab
    room_left = len(table.seats) < table.player_counts[-1]
    missing = max(table.player_counts[0] - len(table.seats), 0)
    newcomer = not (table.yours or table.host or tab.as_screen)
    stage: Stage
    if newcomer:
        stage = "removed" if table.removed else "take_a_seat" if room_left else "full"
    elif missing:
        stage = "too_few"
    else:
        stage = "ready" if table.host else "host_away" if table.may_start else "waiting"
    may_join = room_left and not tab.as_screen
    more = MoreSeats(
        tab,
        may_share=may_join and bool(table.yours),
        may_reserve=room_left and table.host,
        may_rejoin=newcomer and bool(table.seats),
        has_computers=table.host and bool(table.computers),
        feedback=view.feedback,
    )
    children = (
        Section("now", "lobby/headline.html", Headline(stage, missing)),
        Section("welcome", "lobby/joining.html", Joining(tab, table.host, view.usual_name, view.feedback))
        if may_join and not table.yours
        else empty("welcome"),
        own_seat(view),
        seat_list(view),
        invitation(view) if table.host or tab.as_screen else empty("invitation"),
        settings,
        Section("wifi", "lobby/wifi.html", TabOnly(tab)) if table.host else empty("wifi"),
        Section("more-seats", "lobby/more_seats.html", more, (_computers(view, room_left),)),
        Section("start", "lobby/start.html", Starting(tab, not missing))
        if table.may_start
        else empty("start"),
    )
    return Section("content", "lobby/lobby.html", TabOnly(tab), children)


def _computers(view: PageView, room_left: bool) -> Section:
    table = view.table
    if not (table.host and GAMES[table.game].practice and (room_left or table.computers)):
        return empty("computers")
    pace = getattr(table.settings, "pace", None) if table.computers else None
    return Section("computers", "lobby/computers.html", Computers(view.tab, room_left, pace))


def invitation(view: PageView) -> Section:
    table, network = view.table, view.network
    others = network.urls[0 if network.only_virtual else 1 :] if table.host else ()
    arrival = None if network.local_only else table.arrival  # the help would not name that cause
    return Section("invitation", "lobby/invitation.html", Invitation(view.tab, network, others, arrival))
