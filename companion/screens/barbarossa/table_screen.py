"""The table screen: a stage, which never shows a secret."""

from companion.games.barbarossa.view import View
from companion.screens.barbarossa import scorekeeper
from companion.screens.barbarossa.cards import card, face
from companion.screens.barbarossa.finale import finale
from companion.screens.barbarossa.headline import headline
from companion.screens.barbarossa.moves import in_spotlight
from companion.screens.barbarossa.scenes import scene
from companion.screens.barbarossa.sculpture import facts, question
from companion.screens.barbarossa.tips import lessons
from companion.screens.page_view import PageView
from companion.screens.section import Section, empty

FACTS_SHOWN = 14


def table_screen(view: PageView) -> Section:
    play = view.play(View)
    if play.ending:
        return finale(view, play)
    settings, players = play.settings, len(play.scores)
    objects_each = len(play.exhibits) // players
    scores = tuple(_score(view, play, seat) for seat in range(players))
    if play.phase == "play":
        return scorekeeper.table_screen(view, play, scores)
    children = (headline(view, play), *(card(view, play, each.label) for each in play.exhibits))
    if play.phase == "sculpting":
        return Section(
            "barbarossa/sections/workshop.html",
            *children,
            lessons(play),
            slot="content",
            names=view.names,
            unsealed=view.waiting,
            late=play.late,
            objects_each=objects_each,
        )
    children += (
        Section("barbarossa/sections/die.html", move=play.move),
        *scores,
        *(each for seat in range(players) for each in _pieces(view, play, seat)),
        Section("barbarossa/sections/strip.html", arrows=play.arrows, moves=play.sculptor_moves),
        _spotlight(view, play),
        scene(view, play),
    )
    return Section(
        "barbarossa/sections/stage.html",
        *children,
        slot="content",
        here=view.here,
        tiles=settings.tiles,
        star=settings.star,
        behind=settings.behind,
        players=players,
        objects_each=objects_each,
    )


def _beside(places: tuple[int, ...], seat: int) -> float:
    return places[:seat].count(places[seat]) - (places.count(places[seat]) - 1) / 2


def _score(view: PageView, play: View, seat: int) -> Section:
    hat, elfstones, curses, _ = play.scores[seat]
    values = {"name": view.names[seat], "seat": seat, "hat": hat, "elfstones": elfstones, "curses": curses}
    return Section("barbarossa/sections/player_score.html", slot=f"score-{seat}", **values)


def _pieces(view: PageView, play: View, seat: int) -> tuple[Section, ...]:
    settings, score = play.settings, play.scores[seat]
    return (
        Section(
            "barbarossa/sections/magician.html",
            slot=f"magician-{seat}",
            seat=seat,
            degrees=360 * score.tile / len(settings.tiles) + 12 * _beside(play.magicians, seat),
        ),
        Section(
            "barbarossa/sections/hat.html",
            slot=f"hat-{seat}",
            seat=seat,
            space=score.hat,
            star=settings.star,
            behind=settings.behind,
            beside=_beside(play.hats, seat),
            crowd=play.hats.count(score.hat),
        ),
        Section("barbarossa/sections/awaited.html", slot=f"awaited-{seat}", awaited=seat in view.waiting),
    )


def _spotlight(view: PageView, play: View) -> Section:
    """The sculpture that is being asked about or guessed at. Between turns, the board shows."""
    label = in_spotlight(play)
    if label is None or (play.cursers and not play.awaited):
        return empty("spotlight")
    return Section(
        "barbarossa/sections/spotlight.html",
        facts(play, label, FACTS_SHOWN),
        question(view, play, label),
        here=view.here,
        names=view.names,
        face=face(view, play, label.number),
        guess=play.awaited,
        by_referee=label.owner in view.away,
    )
