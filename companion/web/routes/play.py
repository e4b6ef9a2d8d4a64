"""A table's pages, and everything that players do there."""

from flask import Blueprint, jsonify, request, url_for
from flask.typing import ResponseReturnValue
from pydantic import Field

from companion.games.parsing import Model
from companion.games.refusals import Forbidden, Illegal, Stale
from companion.tables import requests
from companion.tables.actions import model_named, read_action
from companion.tables.play import gate
from companion.tables.seating import covers
from companion.tables.table import Table
from companion.web.incoming.forms import CommonFields, body, fields_of, read, read_part, wants_json
from companion.web.rendering.json_view import json_view
from companion.web.rendering.pages import table_page
from companion.web.rendering.replies import changed, go_to
from companion.web.table_route import table_route
from companion.web.visitor import Visitor

blueprint = Blueprint("play", __name__, url_prefix="/t/<code>")


class ActionFields(CommonFields):
    on_behalf_of: int | None = Field(default=None, alias="for")
    prompt: int | None = None


class ActionType(Model):
    type: str


class Decision(Model):
    request: int
    approve: bool


@blueprint.get("", strict_slashes=False)
@table_route
def page(visitor: Visitor) -> ResponseReturnValue:
    table = visitor.table
    if wants_json():
        return jsonify(json_view(table, visitor.caller, table.seat_for(visitor.device, visitor.page_seat)))
    if visitor.names_anothers_seat:
        return go_to(url_for(".page", code=table.code))
    if table.seats_of(visitor.device):
        visitor.live.presence.saw(visitor.device)
    return table_page(visitor)


@blueprint.get("/screen")
@table_route
def screen(visitor: Visitor) -> ResponseReturnValue:
    if wants_json():
        return jsonify(json_view(visitor.table, visitor.caller, None))
    visitor.live.change(lambda table: covers.cover_if_shared(table, visitor.device))
    return table_page(visitor)


@blueprint.post("/actions")
@table_route
def act(visitor: Visitor) -> ResponseReturnValue:
    if not (visitor.table.knows(visitor.caller) or visitor.table.guest_on(visitor.device)):
        raise Forbidden("no_seat")
    sent, seat = read_part(ActionFields), visitor.acting_seat()
    game, world = visitor.table.game, visitor.services.tables.world
    if request.is_json:
        action = read_action(game, {k: v for k, v in body().items() if k not in fields_of(ActionFields)})
    else:
        action = read(model_named(game, body().get("type")), ActionFields, ActionType)
    if getattr(action, "language", "") is None:
        action = action.model_copy(update={"language": visitor.language})
    command = gate.Command(
        visitor.caller, action, seat, sent.on_behalf_of, sent.prompt, visitor.live.presence.devices
    )
    try:
        table = visitor.change(lambda table: gate.act(table, command, world))
    except (Stale, Illegal) as refusal:
        if wants_json() or not (action.turns_the_page and refusal.code in ("stale", "already_revealed")):
            raise
        table = visitor.table
    return changed(visitor, table, seat)


@blueprint.post("/requests")
@table_route
def answer_request(visitor: Visitor) -> ResponseReturnValue:
    decision, seat, world = read(Decision), visitor.named_seat, visitor.services.tables.world

    def settle(table: Table) -> Table:
        asked = requests.numbered(table, decision.request)
        if decision.approve:
            return requests.approve(table, asked, visitor.caller, seat, visitor.live.presence.devices, world)
        return requests.refuse(table, asked, visitor.caller, seat)

    return changed(visitor, visitor.change(settle), seat)
