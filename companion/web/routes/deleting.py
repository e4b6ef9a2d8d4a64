"""Deleting a game. It is never replayed for this, so that a damaged one can go too."""

from flask import Blueprint, jsonify, render_template, url_for
from flask.typing import ResponseReturnValue

from companion.games.refusals import Forbidden, Malformed, Missing
from companion.tables.live.registry import code_in
from companion.tables.storage import archive, persistence
from companion.web.incoming.forms import Confirmation, read, wants_json
from companion.web.incoming.identity import caller
from companion.web.rendering.replies import go_to
from companion.web.services import services

blueprint = Blueprint("deleting", __name__, url_prefix="/t/<code>")


def _hosted_game(typed: str) -> archive.Listing:
    code = code_in(typed)
    game = archive.listing(caller(), code)
    if game is None:
        services().limits.count_wrong_code()
        raise Missing("no_table", deleted=persistence.was_deleted(code))
    services().limits.check_not_guessing(known=game.hosted)
    if not game.hosted:
        raise Forbidden("host_only")
    return game


@blueprint.get("/panel/delete")
def ask(code: str) -> str:
    game = _hosted_game(code)
    return render_template("delete.html", listing=game, present=services().tables.seats_present(game.code))


@blueprint.post("/delete")
def delete(code: str) -> ResponseReturnValue:
    game = _hosted_game(code)
    if not read(Confirmation).confirm:
        raise Malformed("field_missing", field="confirm")
    services().tables.delete(game.code)
    return jsonify(deleted=True) if wants_json() else go_to(url_for("home.past_games"))
