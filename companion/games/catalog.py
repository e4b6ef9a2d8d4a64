"""The games on offer, in the order of the home page."""

from typing import Any

from companion.games.barbacan.game import Barbacan
from companion.games.barbarossa.game import Barbarossa
from companion.games.protocol import Game
from companion.games.refusals import Malformed

_ALL: tuple[Game[Any, Any], ...] = (Barbarossa(), Barbacan())
GAMES = {game.key: game for game in _ALL}


def game_named(key: str) -> Game[Any, Any]:
    if key not in GAMES:
        raise Malformed("not_a_choice", field="game", expected=", ".join(GAMES))
    return GAMES[key]
