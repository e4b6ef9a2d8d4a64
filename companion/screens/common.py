"""Sections that any game can put on its screens."""

from collections.abc import Iterator

from companion.games.catalog import GAMES
from companion.screens.page_view import FeedLine, PageView
from companion.screens.section import Section, empty
from companion.tables.timeline import Line


def offline_names(view: PageView) -> tuple[str, ...]:
    """Of those whom the table waits for."""
    return tuple(
        view.names[seat] for seat in view.waiting if view.seats[seat].offline and seat not in view.away
    )


def news(view: PageView) -> tuple[FeedLine, ...]:
    """The latest lines, without the moved seats that a notice on this screen tells of."""
    has_notice = view.you is not None or bool(view.seats_lost)
    return view.feed[len(view.just_moved) :] if has_notice else view.feed


def standing_lines(view: PageView) -> Iterator[Line]:
    """The last few that have not been undone, newest first. A quick move may arrive with the one before."""
    return (each.line for each in view.feed if not each.undone)


def latest(view: PageView) -> Section:
    lines = tuple(
        Section("table/feed_line.html", slot=f"line-{each.line.number}", lines=(each,)) for each in news(view)
    )
    feed = Section("table/feed.html", *lines, slots=tuple(each.slot for each in lines))
    return Section("table/latest.html", feed, here=view.here)


def afterwards(view: PageView) -> Section:
    """Once a game is public: its story, a rematch and, for the host, the other games."""
    may_rematch = bool(view.yours or view.host) and not view.rematch
    return Section(
        "table/afterwards.html",
        here=view.here,
        rematch=view.game if may_rematch else None,
        others=other_games(view) if may_rematch and view.host and not view.practice else (),
        by_lobby=not view.practice,
    )


def other_games(view: PageView) -> tuple[str, ...]:
    return tuple(k for k, game in GAMES.items() if k != view.game and (game.practice or not view.computers))


def referee(view: PageView, moment: str, number: int) -> Section:
    """Barbarossa, on the stage. The game's `referee.html` has his lines, of which `number` picks one."""
    if view.you is not None:
        return empty("referee")
    return Section(f"{view.game}/referee.html", moment=moment, number=number)
