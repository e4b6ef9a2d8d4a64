"""The table screen: a stage, which never shows a secret."""

from functools import lru_cache

from companion.games.barbarossa.view import View
from companion.screens.barbarossa import scorekeeper
from companion.screens.barbarossa.cards import cards, face
from companion.screens.barbarossa.dock import race, roll_of
from companion.screens.barbarossa.finale import finale
from companion.screens.barbarossa.headline import headline
from companion.screens.barbarossa.moves import in_spotlight
from companion.screens.barbarossa.scenes import moment, scene
from companion.screens.barbarossa.sculpture import facts, question
from companion.screens.barbarossa.tips import lessons
from companion.screens.common import referee
from companion.screens.page_view import PageView
from companion.screens.section import Section, empty

FACTS_SHOWN = 12


def table_screen(view: PageView) -> Section:
    play = view.play(View)
    if play.ending:
        return finale(view, play)
    seats = range(len(play.scores))
    objects_each = len(play.sculptures) // len(seats)
    if play.phase == "sculpting":
        return Section(
            "barbarossa/sections/workshop.html",
            headline(view, play),
            referee(view, "sculpting", len(seats) - len(view.waiting)),
            *cards(view, play),
            lessons(play),
            slot="content",
            unsealed=view.waiting,
            late=play.late,
            unclaimed=frozenset(each.seat for each in view.seats if not each.claimed),
            objects_each=objects_each,
        )
    if play.settings.turns:
        own = (headline(view, play), _ring(view, play), _spotlight(view, play))
        at_each_seat = (
            Section("barbarossa/sections/awaited.html", slot=f"awaited-{seat}", awaited=seat in view.waiting)
            for seat in seats
        )
    else:
        own = (scorekeeper.headline(view, play), empty("board"), scorekeeper.last_lap(view))
        at_each_seat = (scorekeeper.buttons(view, play, seat) for seat in seats)
    return Section(
        "barbarossa/sections/stage.html",
        *own,
        *at_each_seat,
        *cards(view, play),
        *(_score(seat, each.hat, each.elfstones, each.curses) for seat, each in enumerate(play.scores)),
        referee(view, *moment(view)),
        race(play, slot="track", large=True),
        Section("barbarossa/sections/strip.html", arrows=play.arrows, moves=play.sculptor_moves),
        scene(view, play),
        slot="content",
        here=view.here,
        turns=play.settings.turns,
        players=len(seats),
        objects_each=objects_each,
    )


@lru_cache(256)
def _score(seat: int, hat: int, elfstones: int, curses: int) -> Section:
    held = {"seat": seat, "elfstones": elfstones, "curses": curses}
    return Section(
        "barbarossa/sections/player_score.html",
        Section("barbarossa/sections/hat.html", slot=f"hat-{seat}", space=hat),
        Section("barbarossa/sections/possessions.html", slot=f"possessions-{seat}", **held),
        slot=f"score-{seat}",
        seat=seat,
    )


def _ring(view: PageView, play: View) -> Section:
    places, tiles = play.magicians, play.settings.tiles
    magicians = (
        Section(
            "barbarossa/sections/magician.html",
            slot=f"magician-{seat}",
            seat=seat,
            degrees=360 * place / len(tiles)
            + 13 * (places[:seat].count(place) - (places.count(place) - 1) / 2),
        )
        for seat, place in enumerate(places)
    )
    die = Section("barbarossa/sections/die.html", roll=roll_of(play.move))
    return Section(
        "barbarossa/sections/board.html", die, *magicians, here=view.here, tiles=tiles, players=len(places)
    )


def _spotlight(view: PageView, play: View) -> Section:
    """The sculpture that is being asked about or guessed at. Between turns, they all show."""
    label = in_spotlight(play)
    if label is None or (play.cursers and not play.awaited):
        return empty("spotlight")
    return Section(
        "barbarossa/sections/spotlight.html",
        facts(play, label, FACTS_SHOWN),
        *(() if play.awaited else (question(view, play, label),)),
        here=view.here,
        face=face(view, play, label.number),
        guess=play.awaited,
        by_referee=label.owner in view.away,
    )
