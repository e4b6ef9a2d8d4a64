"""With the box: the table keeps the turns, and the screens are a panel on which nothing moves."""

from typing import NamedTuple

from companion.games.barbarossa.view import Hand, View
from companion.screens.barbarossa.dock import race, verdict_row
from companion.screens.barbarossa.headline import brief, stand_in, to_lessons
from companion.screens.common import news
from companion.screens.page_view import FeedLine, PageView
from companion.screens.section import Section, empty
from companion.tables.play.gate import may_end

TRIES = ("letter", "guessed")  # the events that a token can be spent on


class Try(NamedTuple):
    """A letter or a guess, which the table checks: was it due, or was a token spent?"""

    told: FeedLine
    seat: int
    has_token: bool


def headline(view: PageView, play: View) -> Section:
    lines, you = news(view), view.you
    tried = next(filter(None, (_try_in(each, play) for each in lines)), None)
    earlier = tried.told if tried and tried.told != lines[0] else None
    has_begun = not play.may_seal
    has_tried = any((kind, you) in play.first_seen for kind in TRIES)
    may_add = bool(
        tried and view.may_enter and play.scores[tried.seat].curses and tried.seat not in view.away
    )
    token = Section(
        "barbarossa/sections/token.html",
        seat=tried and tried.seat,
        entry=tried and tried.told.line.number,
        has_token=tried and tried.has_token,
        may_add=may_add and you not in view.away,
        you=you,
        on_the_right=tried is not None and play.tries % 2 == 0,
    )
    announcement = Section(
        "barbarossa/sections/announcement.html",
        first=None if has_begun else play.first,
        latest=brief(lines[0]) if lines and has_begun else None,
        earlier=earlier and brief(earlier),
        judge=play.awaited.label.owner if play.awaited else None,
        you=you if play.awaited else None,
        tip=None
        if not view.tips or has_tried
        else "sculptures"
        if has_begun and you is not None
        else "table",
    )
    # A guesser has the way to enter a verdict in the dock.
    link = to_lessons(view, play) or (stand_in(view, play) if you is None else empty("stand-in"))
    return Section("barbarossa/sections/announcing.html", token, announcement, link, slot="now")


def _try_in(told: FeedLine, play: View) -> Try | None:
    for event in () if told.undone else told.line.events:
        if event.kind in TRIES and event.seat is not None:
            return Try(told, event.seat, told.line.number not in play.without_token)
    return None


def dock(view: PageView, play: View, hand: Hand, you: int) -> Section:
    scores = (
        Section(
            "barbarossa/sections/holdings.html",
            slot=f"score-{seat}",
            seat=seat,
            hat=hat,
            elfstones=elfstones,
            curses=curses,
        )
        for seat, (hat, elfstones, curses, _) in enumerate(play.scores)
    )
    return Section(
        "barbarossa/sections/panel_dock.html",
        *scores,
        last_lap(view),
        verdict_row(view, play, hand) or race(play, slot="row"),
        buttons(view, play, you),
        slot="dock",
        you=you,
        players=len(play.scores),
    )


def buttons(view: PageView, play: View, seat: int) -> Section:
    if not view.may_enter or seat in view.away | play.late:
        return empty(f"moves-{seat}")
    return Section(
        "barbarossa/sections/moves.html",
        slot=f"moves-{seat}",
        here=view.here,
        name=view.names[seat],
        seat=seat,
        other=None if seat == view.you else seat,
        named=seat == view.you and len(view.yours) > 1,  # a shared device may still be on the last one's seat
        with_ghost="ghost" in play.settings.tiles,
        may_spend=play.scores[seat].elfstones > 0,
    )


def last_lap(view: PageView) -> Section:
    assert view.status
    if not view.status.timing.last_lap:
        return empty("last-lap")
    return Section("barbarossa/sections/last_lap.html", may_end=view.may_enter and may_end(view.status))
