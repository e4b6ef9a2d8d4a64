"""Deleting a game. It is never replayed for this, so that a damaged one can go too."""

from flask import Blueprint, jsonify
from flask.typing import ResponseReturnValue

from companion.games.parsing import Model
from companion.games.refusals import FieldMissing
from companion.tables import archive, storage
from companion.tables.hall import code_in
from companion.tables.refusals import HostOnly, NoTable
from companion.web.access import check_not_guessing, count_wrong_code
from companion.web.forms import read, wants_json
from companion.web.identity import caller
from companion.web.language import render
from companion.web.replies import go_to
from companion.web.services import services

blueprint = Blueprint("deleting", __name__, url_prefix="/t/<code>")


class Confirmation(Model):
    confirm: bool = False


def _hosted_game(typed: str) -> archive.Listing:
    code = code_in(typed)
    game = archive.listing(caller(), code)
    if game is None:
        count_wrong_code()
        raise NoTable(deleted=storage.was_deleted(code))
    check_not_guessing(known=game.hosted)
    if not game.hosted:
        raise HostOnly()
    return game


@blueprint.get("/panel/delete")
def ask(code: str) -> str:
    game = _hosted_game(code)
    return render("table/delete.html", listing=game, present=services().hall.seats_present(game.code))


@blueprint.post("/delete")
def delete(code: str) -> ResponseReturnValue:
    game = _hosted_game(code)
    if not read(Confirmation).confirm:
        raise FieldMissing(field="confirm")
    services().hall.delete(game.code)
    return jsonify(deleted=True) if wants_json() else go_to("/games")
