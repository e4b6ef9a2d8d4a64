"""What opens over a table's page and loads by itself: the menu, the history, a game's own panels."""

from collections.abc import Callable
from typing import Any

from flask import Blueprint, jsonify, request
from flask.typing import ResponseReturnValue

from companion.games.parsing import Model
from companion.games.protocol import Lookup
from companion.games.refusals import FieldMissing
from companion.tables import notes
from companion.tables.refusals import NoPage, NoSeat
from companion.tables.table import Table
from companion.tables.view import feed
from companion.web.access import find_room
from companion.web.feedback import NO_FEEDBACK, Feedback
from companion.web.forms import number_in_query, own_seat_in_query, read, wanted_seat, wants_json
from companion.web.identity import caller, device
from companion.web.language import current_language, render
from companion.web.replies import from_htmx, go_to
from companion.web.services import services
from companion.web.viewer import Viewer

HISTORY_PAGE = 200

blueprint = Blueprint("panels", __name__, url_prefix="/t/<code>")


class Note(Model):
    note: str = ""


def _history(table: Table, number: int | None) -> dict[str, Any]:
    page = max(number or 0, 0)
    lines = feed(tuple(reversed(table.playing.lines)))[page * HISTORY_PAGE :]
    return {"lines": lines[:HISTORY_PAGE], "older": page + 1 if len(lines) > HISTORY_PAGE else None}


def _invite(table: Table, number: int | None) -> dict[str, Any]:
    table.check_host(caller())
    if number is None or number not in range(len(table.seats)):
        raise NoPage()
    return {"invite": table.seats[number].invite}


def _corrections(table: Table, number: int | None) -> dict[str, Any]:
    if not table.knows(caller()):
        raise NoSeat()
    return {"over": table.playing.standing.over}


_SHARED: dict[str, Callable[[Table, int | None], dict[str, Any]]] = {
    "menu": lambda table, number: {},
    "rejoin": lambda table, number: {},
    "pin": lambda table, number: {},
    "history": _history,
    "invite": _invite,
    "fix": _corrections,
}


def render_panel(viewer: Viewer, name: str, feedback: Feedback = NO_FEEDBACK) -> str:
    table, number = viewer.room.table, number_in_query("n")
    context: dict[str, Any] = viewer.context(feedback) | {"n": number, "urls": viewer.urls(table)}
    if name in _SHARED:
        context |= {"panel": f"table/panels/{name}.html", **_SHARED[name](table, number)}
    elif name in table.game.panels:
        timeline, seat = table.playing, context["t"].you
        draw = services().hall.world.draw
        lookup = Lookup(
            timeline.state, seat, number, current_language(), timeline.remarks, timeline.history, draw
        )
        context |= {
            "panel": f"{table.game.key}/panels/{name}.html",
            "page": table.game.panels[name](lookup),
            "notes": {} if seat is None else notes.read_notes(table, seat),
        }
    else:
        raise NoPage()
    return render("table/_sheet.html" if from_htmx() else "table/panel.html", **context)


@blueprint.get("/panel/<name>")
def panel(code: str, name: str) -> ResponseReturnValue:
    room = find_room(code)
    has_moved = number_in_query("seat") not in (None, *room.table.seats_of(device()))
    if has_moved and not (wants_json() or from_htmx()):
        return go_to(f"/t/{room.table.code}")
    return render_panel(Viewer(room, own_seat_in_query(room.table)), name)


@blueprint.post("/notes/<int:piece>")
def save_note(code: str, piece: int) -> ResponseReturnValue:
    table = find_room(code).table
    seat = table.player(device(), wanted_seat())
    if not request.is_json and "note" not in request.form:  # only a blank field erases a note
        raise FieldMissing(field="note")
    notes.write_note(table, seat, piece, read(Note).note)
    if wants_json():
        return jsonify(saved=True)
    return ("", 204) if from_htmx() else go_to(f"/t/{table.code}?seat={seat}")
