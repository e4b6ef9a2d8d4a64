"""The panels that every game has: the menu, and what it leads to."""

from collections.abc import Callable
from typing import Any

from companion.games.catalog import GAMES
from companion.games.parsing import Model
from companion.games.protocol import Game
from companion.games.refusals import Forbidden, Illegal, Missing
from companion.screens.absence import may_be_left
from companion.screens.catalog import SCREENS
from companion.screens.lobby import invitation, other_addresses
from companion.screens.page_view import Panel, PanelRequest
from companion.screens.paging import Pager
from companion.screens.seats import add_panel, seat_panel
from companion.screens.section import empty

HISTORY_PAGE = 50


def first_position(game: Game[Any, Any], settings: Model, players: int = 0) -> object:
    """The game's view of it, from which "How to play" takes the board and the numbers."""
    counts = game.player_counts
    players = min(max(players, counts[0]), counts[-1])
    if game.refusal_to_begin(settings, players, 0):  # a lobby's settings may need more than have come yet
        players = counts[-1]
    return game.view(game.begin([""] * players, settings, game.newest_rules))


def panel(name: str, asked: PanelRequest) -> Panel:
    build = _SHARED.get(name) or SCREENS[asked.view.game].panels.get(name)
    if build is None:
        raise Missing("no_page")
    return build(asked)


def _menu(asked: PanelRequest) -> Panel:
    """It stays as it was opened, so that its Undo is always the one that it names."""
    view = asked.view
    on_the_page = not view.status and (view.host or view.here.as_screen)
    return Panel(
        "panels/menu.html",
        stand_in_for=SCREENS[view.game].stand_in_for(view) if view.status else None,
        undo_choices=asked.undo_choices,
        may_invite=not on_the_page or bool(view.guests or view.removed_guests),
    )


def _ending(asked: PanelRequest) -> Panel:
    view = asked.view
    return Panel(
        "panels/ending.html",
        may_leave=[seat for seat in may_be_left(view) if seat in view.acts_for],
    )


def _others(asked: PanelRequest) -> Panel:
    view = asked.view
    on_the_page = not view.status and (view.host or view.here.as_screen)
    return Panel("panels/others.html", empty("invitation") if on_the_page else invitation(view))


def _rules(asked: PanelRequest) -> Panel:
    view = asked.view
    sample = first_position(GAMES[view.game], view.settings, len(view.seats))
    return Panel("panels/rules.html", game=view.game, code=view.here.code, sample=sample)


def _history(asked: PanelRequest) -> Panel:
    lines = asked.history()
    pager = Pager.over(len(lines), HISTORY_PAGE, panel="history", number=None, page=asked.page)
    return Panel("panels/history.html", live=True, lines=pager.cut(lines), pager=pager)


def _rejoin(asked: PanelRequest) -> Panel:
    """Each choice is one seat, or all that share a device."""
    view = asked.view
    singly = ((each.seat,) for each in view.seats if each.seat not in view.yours and not each.level)
    together = (seats for seats in view.shared if seats != view.yours)
    choices = {seats: [view.names[seat] for seat in seats] for seats in (*singly, *together)}
    guests = [
        each.name
        for each in view.guests
        if not view.yours and not (view.guest and view.guest.name == each.name)
    ]
    return Panel("panels/rejoin.html", choices=choices, guests=guests)


def _invite(asked: PanelRequest) -> Panel:
    if not asked.view.host:
        raise Forbidden("host_only")
    return Panel("panels/invite.html", live=True, seat=asked.seat)


def _fix(asked: PanelRequest) -> Panel:
    view = asked.view
    if not (view.yours or view.host):
        raise Forbidden("no_seat")
    if view.status is None:
        raise Illegal("not_started")
    skippable, forms = SCREENS[view.game].corrections(view)
    return Panel(
        "panels/fix.html",
        forms or empty("corrections"),
        live=True,
        skippable=skippable,
        others=[seat for seat in may_be_left(view) if seat != view.you],
    )


_SHARED: dict[str, Callable[[PanelRequest], Panel]] = {
    "menu": _menu,
    "rules": _rules,
    "history": _history,
    "rejoin": _rejoin,
    "ending": _ending,
    "others": _others,
    "device": lambda asked: Panel("panels/device.html"),
    "add": add_panel,
    "trouble": lambda asked: Panel("panels/trouble.html", other_addresses=other_addresses(asked.view)),
    "pin": lambda asked: Panel("panels/pin.html"),
    "guest": lambda asked: Panel("panels/guest.html", guesses="guesses" in SCREENS[asked.view.game].panels),
    "guests": lambda asked: Panel("panels/guests.html", live=True),
    "invite": _invite,
    "seat": seat_panel,
    "fix": _fix,
}
