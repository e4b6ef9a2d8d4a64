"""One outcome, three kinds of caller: a script gets JSON, htmx an update, and a plain form a redirect."""

import time
from typing import Any

import htmx_flask
from flask import jsonify, redirect
from flask.typing import ResponseReturnValue

from companion.tables.table import Table, choose_seat
from companion.web.incoming.forms import from_htmx, wants_json
from companion.web.rendering.json_view import json_view
from companion.web.rendering.pages import page_url, view_now
from companion.web.rendering.updates import update_response
from companion.web.visitor import Visitor

STREAMS_FIRST_SECONDS = 0.001  # the page that has acted has a stream too, so its reply can go last


def go_to(url: str) -> ResponseReturnValue:
    response: ResponseReturnValue = (
        htmx_flask.make_response(redirect=url) if from_htmx() else redirect(url, 303)
    )
    return response


def json_for(visitor: Visitor, table: Table, seat: int | None) -> dict[str, Any]:
    """The view of this seat or, if a change has taken it from the caller, of its default one."""
    return json_view(table, visitor.caller, choose_seat(table.unlocked_seats(visitor.device), seat))


def changed(visitor: Visitor, table: Table, seat: int | None = None) -> ResponseReturnValue:
    """The answer to a change that has been committed as `table`. A page keeps the seat that it shows."""
    if wants_json():
        return jsonify(json_for(visitor, table, seat))
    if not from_htmx():
        return go_to(page_url(view_now(visitor).here))
    time.sleep(STREAMS_FIRST_SECONDS)
    return update_response(visitor)
