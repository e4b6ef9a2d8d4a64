"""The table screen, which never shows a secret."""

from typing import NamedTuple

from companion.games.barbarossa.settings import Tile
from companion.games.barbarossa.view import Score, View
from companion.screens.barbarossa import open_moves, pieces
from companion.screens.barbarossa.finale import finale
from companion.screens.common import latest
from companion.screens.page_view import PageView
from companion.screens.section import Section, empty


class Layout(NamedTuple):
    tiles: tuple[Tile, ...]
    star: int
    behind: int
    players: int
    objects_each: int


class Magician(NamedTuple):
    seat: int
    degrees: float


class Hat(NamedTuple):
    seat: int
    space: int
    star: int
    behind: int
    sharing: int  # how many hats are on its space
    rank: int  # which of them it is


class PlayerScore(NamedTuple):
    name: str
    seat: int
    hat: int
    elfstones: int
    curses: int


class Awaited(NamedTuple):
    awaited: bool


class Strip(NamedTuple):
    arrows: int
    moves: tuple[int, ...]


def table_screen(view: PageView) -> Section:
    play: View = view.table.play
    if play.ending:
        return finale(view, play)
    settings, players = play.settings, len(play.scores)
    children = (
        pieces.headline(view, play),
        Section("die", "barbarossa/sections/die.html", pieces.Die(play.die)),
        *(each for seat, score in enumerate(play.scores) for each in _player(view, play, seat, score)),
        *pieces.exhibits(view, play),
        Section("strip", "barbarossa/sections/strip.html", Strip(play.arrows, play.sculptor_moves)),
        open_moves.way_out(view, play) if view.table.host else empty("way-out"),
        _entering(view, play),
        latest(view),
    )
    layout = Layout(settings.tiles, settings.star, settings.behind, players, len(play.exhibits) // players)
    return Section("content", "barbarossa/sections/table_screen.html", layout, children)


def _player(view: PageView, play: View, seat: int, score: Score) -> tuple[Section, ...]:
    settings, standing = play.settings, view.table.standing
    beside = play.magicians[:seat].count(score.tile) - (play.magicians.count(score.tile) - 1) / 2
    magician = Magician(seat, 360 * score.tile / len(settings.tiles) + 12 * beside)
    sharing, rank = play.hats.count(score.hat), play.hats[:seat].count(score.hat)
    hat = Hat(seat, score.hat, settings.star, settings.behind, sharing, rank)
    counts = PlayerScore(view.table.names[seat], seat, score.hat, score.elfstones, score.curses)
    awaited = Awaited(standing is not None and seat in standing.waiting)
    return (
        Section(f"magician-{seat}", "barbarossa/sections/magician.html", magician),
        Section(f"hat-{seat}", "barbarossa/sections/hat.html", hat),
        Section(f"score-{seat}", "barbarossa/sections/player_score.html", counts),
        Section(f"awaited-{seat}", "barbarossa/sections/awaited.html", awaited),
    )


def _entering(view: PageView, play: View) -> Section:
    if not view.table.host or play.turn is None or play.cursers or play.awaited:
        return empty("entering")
    return open_moves.entering(view, play, play.turn, "for-player")
