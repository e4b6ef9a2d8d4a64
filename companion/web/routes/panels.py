"""What opens over a table's page: the menu, the rules, the history, a game's own panels."""

from typing import Annotated

from flask import Blueprint, url_for
from flask.typing import ResponseReturnValue
from pydantic import Field

from companion.games.parsing import Model
from companion.games.refusals import Forbidden, Missing
from companion.screens.catalog import SCREENS
from companion.web.incoming.forms import from_htmx, read, wants_json
from companion.web.rendering.pages import panel_page, view_now
from companion.web.rendering.replies import go_to
from companion.web.rendering.sections import render_afresh
from companion.web.table_route import table_route
from companion.web.visitor import Visitor

blueprint = Blueprint("panels", __name__, url_prefix="/t/<code>")


class Typed(Model):
    text: Annotated[str, Field(max_length=200)] = ""
    n: int = 0


@blueprint.post("/advice")
@table_route
def advice(visitor: Visitor) -> ResponseReturnValue:
    """A word on what a player is typing. It is a POST, so that no log of addresses holds a secret."""
    typed, table, advise = read(Typed), visitor.table, SCREENS[visitor.table.game.key].advice
    table.player(visitor.device, visitor.named_seat)
    if advise is None or table.timeline is None:
        raise Missing("no_page")
    view = view_now(visitor)
    return render_afresh(advise(view, typed.n, typed.text), view)


@blueprint.get("/panel/<name>")
@table_route
def panel(visitor: Visitor, name: str) -> ResponseReturnValue:
    if not visitor.names_anothers_seat:
        return panel_page(visitor, name)
    if wants_json() or from_htmx():
        raise Forbidden("not_your_seat")
    return go_to(url_for("play.page", code=visitor.table.code))
