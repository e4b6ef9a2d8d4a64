"""One outcome, three audiences: a script gets JSON, htmx a fragment, and a plain form a redirect."""

import htmx_flask
from flask import jsonify, redirect
from flask.typing import ResponseReturnValue

from companion.tables.room import Room
from companion.tables.table import Table
from companion.web.access import device
from companion.web.forms import wants_json
from companion.web.json_view import json_view
from companion.web.viewer import Viewer


def from_htmx() -> bool:
    return bool(htmx_flask.request.htmx)


def go_to(url: str) -> ResponseReturnValue:
    response: ResponseReturnValue = (
        htmx_flask.make_response(redirect=url) if from_htmx() else redirect(url, 303)
    )
    return response


def changed(room: Room, table: Table, seat: int | None = None) -> ResponseReturnValue:
    """The answer to a change that has been committed as `table`."""
    if wants_json():
        own = table.seats_of(device())
        return jsonify(json_view(table, device(), seat if seat in own else next(iter(own), None)))
    viewer = Viewer(room, seat)
    return viewer.fragment(viewer.now()) if from_htmx() else go_to(viewer.context()["at"].page)
