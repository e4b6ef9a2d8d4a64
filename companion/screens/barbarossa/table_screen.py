"""The table screen: a stage, which never shows a secret."""

from companion.games.barbarossa.view import Score, View
from companion.screens.barbarossa.cards import card, face
from companion.screens.barbarossa.finale import finale
from companion.screens.barbarossa.headline import headline
from companion.screens.barbarossa.moves import is_paused
from companion.screens.barbarossa.scenes import scene
from companion.screens.barbarossa.tips import lessons
from companion.screens.page_view import PageView
from companion.screens.section import Section, empty

FACTS_SHOWN = 14


def table_screen(view: PageView) -> Section:
    play: View = view.play
    if play.ending:
        return finale(view, play)
    settings, players = play.settings, len(play.scores)
    objects_each = len(play.exhibits) // players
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
        Section("barbarossa/sections/die.html", die=play.die),
        *(each for seat, score in enumerate(play.scores) for each in _player(view, play, seat, score)),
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


def _player(view: PageView, play: View, seat: int, score: Score) -> tuple[Section, ...]:
    settings = play.settings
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
        Section(
            "barbarossa/sections/player_score.html",
            slot=f"score-{seat}",
            name=view.names[seat],
            seat=seat,
            hat=score.hat,
            elfstones=score.elfstones,
            curses=score.curses,
        ),
        Section("barbarossa/sections/awaited.html", slot=f"awaited-{seat}", awaited=seat in view.waiting),
    )


def _spotlight(view: PageView, play: View) -> Section:
    """The sculpture that is being asked about or guessed at. Between turns, the board shows."""
    question = None if is_paused(play) or play.phase == "move" else play.question
    label = question.label if question else play.in_question
    if label is None or (play.cursers and not play.awaited):
        return empty("spotlight")
    names = view.names
    facts = play.facts[label.number - 1]
    more = len(facts[:-FACTS_SHOWN]) + play.facts_left_out[label.number - 1]
    children = (
        Section("barbarossa/sections/facts.html", facts=facts[-FACTS_SHOWN:], more=more),
        Section("barbarossa/sections/question.html", question=question) if question else empty("question"),
    )
    return Section(
        "barbarossa/sections/spotlight.html",
        *children,
        names=names,
        face=face(view, play, label.number),
        guess=play.awaited,
        by_referee=label.owner in view.away,
    )
