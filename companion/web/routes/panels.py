"""What opens over a table's page: the menu, the rules, the history, a game's own panels."""

from flask import Blueprint, url_for
from flask.typing import ResponseReturnValue

from companion.tables.refusals import NotYourSeat
from companion.web.forms import from_htmx, wants_json
from companion.web.pages import panel_page
from companion.web.replies import go_to
from companion.web.table_route import table_route
from companion.web.visitor import Visitor

blueprint = Blueprint("panels", __name__, url_prefix="/t/<code>")


@blueprint.get("/panel/<name>")
@table_route
def panel(visitor: Visitor, name: str) -> ResponseReturnValue:
    if not visitor.names_anothers_seat:
        return panel_page(visitor, name)
    if wants_json() or from_htmx():
        raise NotYourSeat()
    return go_to(url_for("play.page", code=visitor.table.code))
