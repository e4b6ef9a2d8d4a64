"""Sections that any game can put on its screens."""

from typing import NamedTuple

from companion.games.catalog import GAMES
from companion.screens.page_view import PageView, Tab
from companion.screens.section import Section
from companion.tables.view import FeedLine, TableView

OVERRULINGS_SHOWN = 5


class TabOnly(NamedTuple):
    tab: Tab


class Slots(NamedTuple):
    slots: tuple[str, ...]


class Feed(NamedTuple):
    names: tuple[str, ...]
    lines: tuple[FeedLine, ...]


class Afterwards(NamedTuple):
    tab: Tab
    game: str
    next_games: tuple[str, ...]
    names: tuple[str, ...]
    overrulings: tuple[FeedLine, ...]
    has_more: bool


def away_names(table: TableView) -> tuple[str, ...]:
    """Of those whom the table waits for."""
    return tuple(table.names[seat] for seat in table.waiting if table.seats[seat].away)


def news(table: TableView) -> tuple[FeedLine, ...]:
    """The latest lines, without the moved seats that a notice on this screen tells of."""
    has_notice = table.you is not None or bool(table.seats_lost)
    return table.feed[len(table.just_moved) :] if has_notice else table.feed


def latest(view: PageView) -> Section:
    names = view.table.names
    lines = tuple(
        Section(f"line-{each.line.number}", "table/feed_line.html", Feed(names, (each,)))
        for each in news(view.table)
    )
    feed = Section("feed", "table/feed.html", Slots(tuple(each.name for each in lines)), lines)
    return Section("latest", "table/latest.html", TabOnly(view.tab), (feed,))


def afterwards(view: PageView) -> Section:
    """Once a game is public: its story, a rematch, and what the table overruled."""
    table = view.table
    may_rematch = bool(table.yours or table.host) and not table.rematch
    fitting = (
        key
        for key, game in GAMES.items()
        if may_rematch and len(table.names) in game.player_counts and (game.practice or not table.computers)
    )
    shown = table.overrulings[-OVERRULINGS_SHOWN:]
    model = Afterwards(view.tab, table.game, tuple(fitting), table.names, shown, shown != table.overrulings)
    return Section("afterwards", "table/afterwards.html", model)
