"""The screen before the game."""

from typing import Literal

from companion.screens.catalog import SCREENS
from companion.screens.common import other_games
from companion.screens.page_view import PageView
from companion.screens.seats import own_seat, seat_list
from companion.screens.section import Section, empty
from companion.screens.visitors import kept_for

Situation = Literal["take_a_seat", "removed", "full", "guest", "too_few", "ready", "host_away", "waiting"]


def lobby(view: PageView, settings: Section) -> Section:
    here = view.here
    room_left = len(view.seats) < view.player_counts[-1]
    missing = max(view.player_counts[0] - len(view.seats), 0)
    newcomer = not (view.yours or view.host or here.as_screen)
    situation: Situation
    if newcomer:
        situation = (
            "removed" if view.removed else "take_a_seat" if room_left else "guest" if view.guest else "full"
        )
    elif missing:
        situation = "too_few"
    else:
        situation = (
            "ready"
            if view.host or (view.is_rematch and view.yours)
            else "host_away"
            if view.may_start
            else "waiting"
        )
    may_join = room_left and not here.as_screen
    children = (
        Section("lobby/headline.html", slot="now", situation=situation, missing=missing),
        Section(
            "lobby/joining.html",
            slot="welcome",
            here=here,
            as_host=view.host,
            usual_name=view.guest.name if view.guest else view.usual_name,
            feedback=view.feedback,
        )
        if may_join and not view.yours
        else empty("welcome"),
        _without_a_seat(view, room_left) if newcomer else empty("without-a-seat"),
        _guests(view),
        _other_games(view),
        own_seat(view),
        seat_list(view),
        invitation(view) if view.host or here.as_screen else empty("invitation"),
        settings,
        Section("lobby/wifi.html", here=here) if view.host else empty("wifi"),
        Section("lobby/start.html", here=here, enough_players=not missing)
        if view.may_start
        else empty("start"),
    )
    return Section(
        "lobby/lobby.html", *children, slot="content", here=here, is_stage=view.host or here.as_screen
    )


def _without_a_seat(view: PageView, room_left: bool) -> Section:
    return Section(
        "lobby/without_a_seat.html",
        here=view.here,
        game=view.game,
        kept_for=kept_for(view),
        guesses="guesses" in SCREENS[view.game].panels,
        may_rejoin=bool(view.seats),
        may_be_guest=not (room_left or view.guest),
        may_open_table=not room_left and view.may_open_tables,
    )


def _guests(view: PageView) -> Section:
    if not view.guests:
        return empty("guests")
    return Section("lobby/guests.html", here=view.here, names=tuple(each.name for each in view.guests))


def _other_games(view: PageView) -> Section:
    if not (view.is_rematch and view.may_start):
        return empty("other-games")
    return Section("lobby/other_games.html", here=view.here, others=other_games(view))


def other_addresses(view: PageView) -> tuple[str, ...]:
    return view.network.urls[0 if view.network.only_virtual else 1 :] if view.host else ()


def invitation(view: PageView) -> Section:
    network = view.network
    arrival = None if network.local_only else view.now.arrival  # the help would not name that cause
    return Section(
        "lobby/invitation.html",
        here=view.here,
        network=network,
        other_addresses=other_addresses(view),
        arrival=arrival,
    )
