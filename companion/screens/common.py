"""Sections that any game can put on its screens."""

from companion.games.catalog import GAMES
from companion.screens.page_view import FeedLine, PageView
from companion.screens.section import Section, empty


def offline_names(view: PageView) -> tuple[str, ...]:
    """Of those whom the table waits for."""
    return tuple(
        view.names[seat] for seat in view.waiting if view.seats[seat].offline and seat not in view.away
    )


def news(view: PageView) -> tuple[FeedLine, ...]:
    """The latest lines, without the moved seats that a notice on this screen tells of."""
    has_notice = view.you is not None or bool(view.seats_lost)
    return view.feed[len(view.just_moved) :] if has_notice else view.feed


def latest(view: PageView) -> Section:
    lines = tuple(
        Section("table/feed_line.html", slot=f"line-{each.line.number}", lines=(each,)) for each in news(view)
    )
    feed = Section("table/feed.html", *lines, slots=tuple(each.slot for each in lines))
    return Section("table/latest.html", feed, here=view.here)


def afterwards(view: PageView) -> Section:
    """Once a game is public: its story, and what to play next."""
    may_rematch = bool(view.yours or view.host) and not view.rematch
    fitting = (
        key
        for key, game in GAMES.items()
        if may_rematch
        and (game.practice or not view.computers)
        and (not view.practice or len(view.names) in game.player_counts)
    )
    return Section(
        "table/afterwards.html",
        here=view.here,
        game=view.game,
        next_games=tuple(fitting),
        by_lobby=not view.practice,
    )


def referee(view: PageView, moment: str, number: int) -> Section:
    """Barbarossa, on the stage. The game's `referee.html` has his lines, of which `number` picks one."""
    if view.you is not None:
        return empty("referee")
    return Section(f"{view.game}/referee.html", moment=moment, number=number)
