"""The table screen: a stage, which never shows a secret."""

from typing import NamedTuple

from companion.games.barbarossa.settings import Tile
from companion.games.barbarossa.view import Awaited, OpenQuestion, Score, View
from companion.screens.barbarossa.cards import Face, card, face
from companion.screens.barbarossa.finale import finale
from companion.screens.barbarossa.headline import headline
from companion.screens.barbarossa.help import Strip
from companion.screens.barbarossa.moves import is_paused
from companion.screens.barbarossa.scenes import scene
from companion.screens.barbarossa.sculpture import Facts
from companion.screens.page_view import PageView, Tab
from companion.screens.section import Section, empty

FACTS_SHOWN = 14


class Stage(NamedTuple):
    tab: Tab
    tiles: tuple[Tile, ...]
    star: int
    behind: int
    players: int
    objects_each: int


class Workshop(NamedTuple):
    names: tuple[str, ...]
    unsealed: tuple[int, ...]
    objects_each: int


class Die(NamedTuple):
    die: tuple[int, int] | None  # the last roll's entry and value


class Magician(NamedTuple):
    seat: int
    degrees: float


class Hat(NamedTuple):
    seat: int
    space: int
    star: int
    behind: int
    beside: float  # its place among the hats on its space, counted from their middle
    crowd: int  # how many those are


class PlayerScore(NamedTuple):
    name: str
    seat: int
    hat: int
    elfstones: int
    curses: int


class Highlight(NamedTuple):
    awaited: bool


class Question(NamedTuple):
    question: OpenQuestion


class Spotlight(NamedTuple):
    names: tuple[str, ...]
    face: Face
    guess: Awaited | None


def table_screen(view: PageView) -> Section:
    play: View = view.table.play
    if play.ending:
        return finale(view, play)
    settings, players = play.settings, len(play.scores)
    objects_each = len(play.exhibits) // players
    children = (headline(view, play), *(card(view, play, each.label) for each in play.exhibits))
    if play.phase == "sculpting":
        workshop = Workshop(view.table.names, view.table.waiting, objects_each)
        return Section("content", "barbarossa/sections/workshop.html", workshop, children)
    children += (
        Section("die", "barbarossa/sections/die.html", Die(play.die)),
        *(each for seat, score in enumerate(play.scores) for each in _player(view, play, seat, score)),
        Section("strip", "barbarossa/sections/strip.html", Strip(play.arrows, play.sculptor_moves)),
        _spotlight(view, play),
        scene(view, play),
    )
    stage = Stage(view.tab, settings.tiles, settings.star, settings.behind, players, objects_each)
    return Section("content", "barbarossa/sections/stage.html", stage, children)


def _beside(places: tuple[int, ...], seat: int) -> float:
    return places[:seat].count(places[seat]) - (places.count(places[seat]) - 1) / 2


def _player(view: PageView, play: View, seat: int, score: Score) -> tuple[Section, ...]:
    settings = play.settings
    magician = Magician(seat, 360 * score.tile / len(settings.tiles) + 12 * _beside(play.magicians, seat))
    hat = Hat(
        seat, score.hat, settings.star, settings.behind, _beside(play.hats, seat), play.hats.count(score.hat)
    )
    counts = PlayerScore(view.table.names[seat], seat, score.hat, score.elfstones, score.curses)
    highlight = Highlight(seat in view.table.waiting)
    return (
        Section(f"magician-{seat}", "barbarossa/sections/magician.html", magician),
        Section(f"hat-{seat}", "barbarossa/sections/hat.html", hat),
        Section(f"score-{seat}", "barbarossa/sections/player_score.html", counts),
        Section(f"awaited-{seat}", "barbarossa/sections/awaited.html", highlight),
    )


def _spotlight(view: PageView, play: View) -> Section:
    """The sculpture that is being asked about or guessed at. Between turns, the board shows."""
    question = None if is_paused(play) or play.phase == "move" else play.question
    label = question.label if question else play.in_question
    if label is None or (play.cursers and not play.awaited):
        return empty("spotlight")
    names = view.table.names
    facts = play.facts[label.number - 1]
    shown = Facts(facts[-FACTS_SHOWN:], len(facts[:-FACTS_SHOWN]) + play.facts_left_out[label.number - 1])
    children = (
        Section("facts", "barbarossa/sections/facts.html", shown),
        Section("question", "barbarossa/sections/question.html", Question(question))
        if question
        else empty("question"),
    )
    model = Spotlight(names, face(view, play, label.number), play.awaited)
    return Section("spotlight", "barbarossa/sections/spotlight.html", model, children)
