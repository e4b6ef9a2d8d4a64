"""A player's own notes, and the words that they have typed but not sealed."""

from flask import Blueprint, jsonify, request, url_for
from flask.typing import ResponseReturnValue

from companion.games.parsing import Model
from companion.games.refusals import Malformed
from companion.tables.storage import notes
from companion.web.incoming.forms import body, from_htmx, read, wants_json
from companion.web.rendering.pages import view_now
from companion.web.rendering.replies import go_to
from companion.web.table_route import table_route
from companion.web.visitor import Visitor

blueprint = Blueprint("notes", __name__, url_prefix="/t/<code>")


class Note(Model):
    note: str = ""


@blueprint.post("/notes/<int:piece>")
@table_route
def save(visitor: Visitor, piece: int) -> ResponseReturnValue:
    table = visitor.table
    seat = table.player(visitor.device, visitor.named_seat)
    note = read(Note).note
    if "note" not in (body() if request.is_json else request.form):  # only a blank field erases a note
        raise Malformed("field_missing", field="note")
    notes.write_note(table, seat, piece, note)
    if wants_json():
        return jsonify(saved=True)
    return ("", 204) if from_htmx() else go_to(url_for("play.page", code=table.code, seat=seat))


@blueprint.post("/drafts/<int:piece>")
@table_route
def save_draft(visitor: Visitor, piece: int) -> ResponseReturnValue:
    seat = visitor.table.player(visitor.device, visitor.named_seat)
    notes.write_draft(visitor.table, seat, piece, read(Note).note)
    return "", 204


@blueprint.get("/drafts")
@table_route
def drafts(visitor: Visitor) -> ResponseReturnValue:
    seat = view_now(visitor).you
    return jsonify({} if seat is None else notes.read_drafts(visitor.table, seat))
