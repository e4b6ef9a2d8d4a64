"""The panels that every game has: the menu, and what it leads to."""

from collections.abc import Callable
from typing import Any, NamedTuple

from companion.games.catalog import GAMES
from companion.games.entries import End, SkipTurn
from companion.games.parsing import Model
from companion.games.protocol import Game, Remarks
from companion.games.refusals import Refusal
from companion.screens.buttons import ButtonValue, sends
from companion.screens.catalog import SCREENS
from companion.screens.feedback import Feedback
from companion.screens.forms import Claiming
from companion.screens.lobby import invitation
from companion.screens.page_view import Panel, PanelRequest, Tab
from companion.screens.paging import Pager
from companion.screens.seats import seat_panel
from companion.screens.section import Section, empty
from companion.tables.play.actions import Undo
from companion.tables.play.timeline import Line
from companion.tables.refusals import HostOnly, NoPage, NoSeat, NotStarted
from companion.tables.view import FeedLine, SeatView

HISTORY_PAGE = 50


class Menu(NamedTuple):
    tab: Tab
    started: bool
    may_correct: bool
    has_lone_pin: bool  # a device with several seats offers the PIN beside them
    invited: tuple[SeatView, ...]
    names: tuple[str, ...]
    last_action: Line | None  # what an undo would take back

    @property
    def undo(self) -> ButtonValue | None:
        return sends(Undo(entry=self.last_action.number)) if self.last_action else None


class Rules(NamedTuple):
    game: str
    code: str | None
    sample: Any  # the game's view of its first position

    @classmethod
    def of(cls, game: Game[Any], settings: Model, code: str | None = None, players: int = 0) -> "Rules":
        counts = game.player_counts
        try:
            first = game.begin([""] * min(max(players, counts[0]), counts[-1]), settings)
        except Refusal:  # a lobby's settings may need more players than have come yet
            first = game.begin([""] * counts[-1], settings)
        return cls(game.key, code, game.view(first, None, Remarks()))


class History(NamedTuple):
    tab: Tab
    names: tuple[str, ...]
    lines: tuple[FeedLine, ...]
    pager: Pager


class Rejoining(NamedTuple):
    tab: Tab
    names: tuple[str, ...]
    choices: tuple[tuple[tuple[int, ...], ButtonValue], ...]  # one seat, or all that share a device


class Pin(NamedTuple):
    tab: Tab
    has_pin: bool
    feedback: Feedback


class Invite(NamedTuple):
    tab: Tab
    names: tuple[str, ...]
    seat: SeatView


class Fix(NamedTuple):
    tab: Tab
    over: bool
    skippable: str | None
    skip: ButtonValue
    end: ButtonValue | None


def panel(name: str, asked: PanelRequest) -> Panel:
    build = _SHARED.get(name) or SCREENS[asked.view.table.game].panels.get(name)
    if build is None:
        raise NoPage()
    return build(asked)


def _menu(asked: PanelRequest) -> Panel:
    table, tab = asked.view.table, asked.view.tab
    running = table.standing is not None and not table.standing.over
    model = Menu(
        tab,
        started=table.standing is not None,
        may_correct=running and (table.you is not None or table.host),
        has_lone_pin=table.has_pin and len(table.yours) == 1,
        invited=tuple(each for each in table.seats if each.invite),
        names=table.names,
        last_action=table.undo.line if table.undo else None,
    )
    on_the_page = not table.standing and (table.host or tab.as_screen)
    qr_code = empty("invitation") if on_the_page else invitation(asked.view)
    return Panel(Section("menu", "panels/menu.html", model, (qr_code,)))


def _rules(asked: PanelRequest) -> Panel:
    table = asked.view.table
    model = Rules.of(GAMES[table.game], table.settings, table.code, len(table.seats))
    return Panel(Section("rules", "panels/rules.html", model))


def _history(asked: PanelRequest) -> Panel:
    return _log("history", asked, asked.history())


def _overrulings(asked: PanelRequest) -> Panel:
    return _log("overrulings", asked, tuple(each for each in asked.history() if each.line.overrules))


def _log(name: str, asked: PanelRequest, lines: tuple[FeedLine, ...]) -> Panel:
    pager = Pager.over(len(lines), HISTORY_PAGE, panel=name, number=None, page=asked.page)
    model = History(asked.view.tab, asked.view.table.names, pager.cut(lines), pager)
    return Panel(Section(name, "panels/history.html", model), live=True)


def _rejoin(asked: PanelRequest) -> Panel:
    table = asked.view.table
    singly = ((each.seat,) for each in table.seats if each.seat not in table.yours and not each.level)
    choices = tuple(
        (seats, sends(Claiming(names=tuple(table.names[seat] for seat in seats))))
        for seats in (*singly, *table.shared_elsewhere)
    )
    return Panel(Section("rejoin", "panels/rejoin.html", Rejoining(asked.view.tab, table.names, choices)))


def _pin(asked: PanelRequest) -> Panel:
    view = asked.view
    return Panel(Section("pin", "panels/pin.html", Pin(view.tab, view.table.has_pin, view.feedback)))


def _invite(asked: PanelRequest) -> Panel:
    table = asked.view.table
    if not table.host:
        raise HostOnly()
    if asked.number is None or asked.number not in range(len(table.seats)):
        raise NoPage()
    model = Invite(asked.view.tab, table.names, table.seats[asked.number])
    return Panel(Section("invite", "panels/invite.html", model), live=True)


def _fix(asked: PanelRequest) -> Panel:
    table = asked.view.table
    if not (table.yours or table.host):
        raise NoSeat()
    if table.standing is None:
        raise NotStarted()
    skippable, forms = SCREENS[table.game].corrections(asked.view)
    model = Fix(
        asked.view.tab,
        table.standing.over,
        skippable=None if skippable is None else table.names[skippable],
        skip=sends(SkipTurn()),
        end=sends(End()) if End in GAMES[table.game].actions else None,
    )
    return Panel(Section("fix", "panels/fix.html", model, (forms or empty("corrections"),)), live=True)


_SHARED: dict[str, Callable[[PanelRequest], Panel]] = {
    "menu": _menu,
    "rules": _rules,
    "history": _history,
    "overrulings": _overrulings,
    "rejoin": _rejoin,
    "pin": _pin,
    "invite": _invite,
    "seat": seat_panel,
    "fix": _fix,
}
