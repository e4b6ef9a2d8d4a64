"""What a tile, a token or the arrow strip does, where it was tapped."""

from companion.games.barbarossa.view import View
from companion.games.barbarossa.words.deck import DECK
from companion.games.refusals import Missing
from companion.screens.page_view import Panel, PanelRequest


def tokens(asked: PanelRequest) -> Panel:
    return Panel("barbarossa/panels/tokens.html", live=True, play=asked.view.play(View))


def tile(asked: PanelRequest) -> Panel:
    tiles = asked.view.play(View).settings.tiles
    if asked.number is None or asked.number not in range(len(tiles)):
        raise Missing("no_page")
    return Panel("barbarossa/panels/tile.html", tile=tiles[asked.number])


def arrows(asked: PanelRequest) -> Panel:
    return Panel("barbarossa/panels/arrows.html", live=True, play=asked.view.play(View))


def deck(language: str) -> object:
    return {"questions": [{"key": each.key, "text": each.text(language)} for each in DECK.values()]}
