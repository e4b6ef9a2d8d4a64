"""One outcome, three audiences: a script gets JSON, htmx a fragment, and a plain form a redirect."""

from typing import Any

import htmx_flask
from flask import jsonify, redirect, request
from flask.typing import ResponseReturnValue

from companion.tables.room import Room
from companion.tables.table import Table
from companion.web.forms import wants_json
from companion.web.identity import caller, device
from companion.web.json_view import json_view
from companion.web.viewer import Viewer


def from_htmx() -> bool:
    return bool(htmx_flask.request.htmx)


def go_to(url: str) -> ResponseReturnValue:
    response: ResponseReturnValue = (
        htmx_flask.make_response(redirect=url) if from_htmx() else redirect(url, 303)
    )
    return response


def json_for(table: Table, seat: int | None) -> dict[str, Any]:
    """The view of this seat or, if a change has taken it from the caller, of its default one."""
    usable = table.unlocked_seats(device())
    return json_view(table, caller(), seat if seat in usable else next(iter(usable), None))


def changed(room: Room, table: Table, seat: int | None = None) -> ResponseReturnValue:
    """The answer to a change that has been committed as `table`. A page keeps the seat that it shows."""
    if wants_json():
        return jsonify(json_for(table, seat))
    viewer = Viewer(room, request.args.get("seat", type=int))
    return viewer.fragment(viewer.now()) if from_htmx() else go_to(viewer.context()["at"].page)
