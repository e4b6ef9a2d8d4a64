"""What a tile, a token or the arrow strip does, where it was tapped."""

from typing import NamedTuple

from companion.games.barbarossa.settings import Tile
from companion.screens.page_view import Panel, PanelRequest
from companion.screens.section import Section
from companion.tables.refusals import NoPage


class OneTile(NamedTuple):
    tile: Tile


class Strip(NamedTuple):
    arrows: int
    moves: tuple[int, ...]


class Tokens(NamedTuple):
    tiles: tuple[Tile, ...]  # each kind in the ring, once
    strip: Strip


def tokens(asked: PanelRequest) -> Panel:
    play = asked.play
    model = Tokens(tuple(dict.fromkeys(play.settings.tiles)), Strip(play.arrows, play.sculptor_moves))
    return Panel(Section("tokens", "barbarossa/panels/tokens.html", model))


def tile(asked: PanelRequest) -> Panel:
    tiles = asked.play.settings.tiles
    if asked.number is None or asked.number not in range(len(tiles)):
        raise NoPage()
    return Panel(Section("tile", "barbarossa/panels/tile.html", OneTile(tiles[asked.number])))


def arrows(asked: PanelRequest) -> Panel:
    play = asked.play
    model = Strip(play.arrows, play.sculptor_moves)
    return Panel(Section("arrows", "barbarossa/panels/arrows.html", model), live=True)
