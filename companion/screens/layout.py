"""The whole of a table's screen, round a game's own content."""

from typing import Literal, NamedTuple

from companion.screens import lobby, notices
from companion.screens.buttons import ButtonValue, sends
from companion.screens.catalog import SCREENS
from companion.screens.common import TabOnly
from companion.screens.feedback import Feedback
from companion.screens.page_view import PageView, Tab
from companion.screens.section import Section, empty
from companion.tables.play.actions import Undo
from companion.tables.view import Cover

Kind = Literal["lobby", "phone", "screen"]


class Layout(NamedTuple):
    game: str
    kind: Kind
    alone: bool


class Bar(NamedTuple):
    tab: Tab
    game: str
    with_sound: bool


class UndoButton(NamedTuple):
    entry: int
    at_once: bool

    @property
    def undo(self) -> ButtonValue:
        return sends(Undo(entry=self.entry))


class Connection(NamedTuple):
    tab: Tab
    private_seat: int | None  # whose secrets the page holds


class Waiting(NamedTuple):
    seats: tuple[int, ...]
    for_you: bool


class SeatCover(NamedTuple):
    tab: Tab
    names: tuple[str, ...]
    cover: Cover
    may_ask_table: bool
    feedback: Feedback


def screen(view: PageView) -> Section:
    table, tab = view.table, view.tab
    kind: Kind = "lobby" if not table.standing else "phone" if tab.seat is not None else "screen"
    private_seat = table.you if table.standing and table.has_secrets else None
    waiting = Waiting(table.standing.waiting if table.standing else (), table.waited_for)
    children = (
        Section("bar", "table/bar.html", Bar(tab, table.game, kind == "screen"), (_undo(view),)),
        notices.notices(view),
        notices.just_moved(view),
        notices.passing(view),
        notices.unclaimed(view),
        _content(view),
        _onlooker(view),
        Section("act", "table/action_form.html", TabOnly(tab)),
        Section("connection", "table/connection.html", Connection(tab, private_seat)),
        Section("waiting", "table/waiting.html", waiting),
    )
    return Section("table", "table/layout.html", Layout(table.game, kind, table.alone), children)


def _undo(view: PageView) -> Section:
    """For a mis-tap that goes back at once, and for an ending. Any other undo is in the menu."""
    undo, standing = view.table.undo, view.table.standing
    if not (undo and standing and (undo.at_once or standing.over)):
        return empty("undo")
    return Section("undo", "table/undo.html", UndoButton(undo.line.number, undo.at_once))


def _content(view: PageView) -> Section:
    table, game = view.table, SCREENS[view.table.game]
    if not table.standing:
        return lobby.lobby(view, game.settings(view) if game.settings else empty("box"))
    if cover := table.cover:
        asked = any(each.yours and each.seat == cover.seat for each in table.claims)
        model = SeatCover(view.tab, table.names, cover, cover.has_pin and not asked, view.feedback)
        return Section("content", "table/cover.html", model)
    return game.table_screen(view) if table.you is None else game.phone(view)


def _onlooker(view: PageView) -> Section:
    table = view.table
    in_play = table.standing is not None and not table.standing.public
    if in_play and not table.yours and not view.tab.as_screen and (not table.host or table.signed_out):
        return Section("onlooker", "table/onlooker.html", TabOnly(view.tab))
    return empty("onlooker")
