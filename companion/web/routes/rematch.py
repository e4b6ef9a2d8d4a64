"""The next game, with the same people."""

from typing import Any

from flask import Blueprint, jsonify
from flask.typing import ResponseReturnValue

from companion.games.catalog import game_named
from companion.games.parsing import Model
from companion.games.protocol import Game
from companion.screens.catalog import SCREENS
from companion.screens.page_view import PageAddress
from companion.tables.seating import lobby
from companion.tables.storage import archive
from companion.web.incoming.forms import read, wants_json
from companion.web.rendering.pages import page_url
from companion.web.rendering.replies import changed, go_to
from companion.web.table_route import table_route
from companion.web.visitor import Visitor

blueprint = Blueprint("rematch", __name__, url_prefix="/t/<code>")


class Rematch(Model):
    game: str | None = None
    lobby: bool = False


class GameChoice(Model):
    game: str


@blueprint.post("/rematch")
@table_route
def rematch(visitor: Visitor) -> ResponseReturnValue:
    asked, shared = read(Rematch), visitor.services
    game = game_named(asked.game or visitor.table.game.key)
    settings = _settings_for(visitor, game)
    shared.limits.count_new_table()
    code = shared.tables.rematch(visitor.live, visitor.caller, game, settings, in_lobby=asked.lobby)
    if wants_json():
        return jsonify(code=code), 201
    return go_to(page_url(PageAddress(code, as_screen=visitor.as_screen)))


@blueprint.post("/game")
@table_route
def switch_game(visitor: Visitor) -> ResponseReturnValue:
    game = game_named(read(GameChoice).game)
    settings = _settings_for(visitor, game)
    return changed(
        visitor, visitor.change(lambda table: lobby.switch_game(table, visitor.caller, game, settings))
    )


def _settings_for(visitor: Visitor, game: Game[Any, Any]) -> Model:
    table, shared = visitor.table, visitor.services
    if game is table.game:  # what the server was started with, such as a corrected board, is newer
        newer = {
            k: v for k, v in shared.default_settings.get(game.key, {}).items() if k not in game.remembered
        }
        return shared.settings_for(game, table.settings.model_dump(mode="json") | newer)
    if table.practice and game.practice:
        return shared.settings_for(game, game.practice.settings)
    remembered = archive.remembered_settings(table.settings_by or table.host, game)
    as_usual = dict if wants_json() else SCREENS[game.key].first_settings
    # They may be made for more players, or for a table without computers.
    choices = [shared.settings_for(game, each) for each in (as_usual(remembered), as_usual({}), {})]
    fitting = (e for e in choices if not game.refusal_to_begin(e, len(table.seats), len(table.computers)))
    return next(fitting, choices[-1])
