"""What a tile, a token or the arrow strip does, where it was tapped."""

from companion.games.refusals import Missing
from companion.screens.page_view import Panel, PanelRequest


def tokens(asked: PanelRequest) -> Panel:
    return Panel("barbarossa/panels/tokens.html", live=True, play=asked.play)


def tile(asked: PanelRequest) -> Panel:
    tiles = asked.play.settings.tiles
    if asked.number is None or asked.number not in range(len(tiles)):
        raise Missing("no_page")
    return Panel("barbarossa/panels/tile.html", tile=tiles[asked.number])


def arrows(asked: PanelRequest) -> Panel:
    return Panel("barbarossa/panels/arrows.html", live=True, play=asked.play)
