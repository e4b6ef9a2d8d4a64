"""What all of a table's routes share: they get a `Visitor`, and show their own refusals."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any

from flask import request
from flask.typing import ResponseReturnValue

from companion.games.refusals import Refusal, Stale
from companion.web.errors import feedback_for, refusal_reply
from companion.web.incoming.forms import from_htmx, wants_json
from companion.web.rendering.pages import panel_page, table_page
from companion.web.rendering.replies import json_for
from companion.web.rendering.style import TableStyle, styled
from companion.web.visitor import Visitor

Route = Callable[..., ResponseReturnValue]


def table_route(view: Route) -> Route:
    @wraps(view)
    def route(code: str, **arguments: Any) -> ResponseReturnValue:
        visitor = Visitor.at(code)
        with styled(TableStyle.of(visitor.table, visitor.language, visitor.for_child)):
            try:
                return view(visitor, **arguments)
            except Refusal as refusal:
                return _refuse(visitor, refusal)

    return route


def _refuse(visitor: Visitor, refusal: Refusal) -> ResponseReturnValue:
    table = visitor.table
    if wants_json() and isinstance(refusal, Stale):
        return refusal_reply(refusal, fresh_view=json_for(visitor, table, visitor.named_seat))
    if request.method == "POST" and not wants_json() and not from_htmx():
        feedback, panel = feedback_for(refusal), request.args.get("panel")
        with suppress(Refusal):  # the panel may be closed to this visitor by now
            page = panel_page(visitor, panel, feedback) if panel else table_page(visitor, feedback)
            return page, refusal.status
    return refusal_reply(refusal, table_code=table.code)
