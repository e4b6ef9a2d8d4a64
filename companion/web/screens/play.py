"""A table's pages, and everything that players do there."""

from flask import Blueprint, g, jsonify, request
from flask.typing import ResponseReturnValue
from pydantic import Field

from companion.games.catalog import game_named
from companion.games.parsing import Model
from companion.tables import archive, gate, rejoining
from companion.tables.actions import model_named, read_action
from companion.tables.refusals import NoSeat
from companion.tables.table import Table
from companion.web.access import count_new_table, find_room
from companion.web.forms import Envelope, body, fields_of, read, receipt, wanted_seat, wants_json
from companion.web.identity import caller, device
from companion.web.json_view import json_view
from companion.web.language import render
from companion.web.refusals import RequestGone
from companion.web.replies import changed, go_to
from companion.web.services import services
from companion.web.viewer import Viewer

blueprint = Blueprint("play", __name__, url_prefix="/t/<code>")


class ActionEnvelope(Envelope):
    on_behalf_of: int | None = Field(default=None, alias="for")
    prompt: int | None = None


class Decision(Model):
    request: int
    approve: bool


class Rematch(Model):
    game: str | None = None


@blueprint.get("/", strict_slashes=False)
def page(code: str) -> ResponseReturnValue:
    room = find_room(code)
    table, seat = room.table, wanted_seat()
    if wants_json():
        return jsonify(json_view(table, caller(), table.seat_for(device(), seat)))
    if seat is not None and seat not in table.seats_of(device()):  # it has moved, or the link was passed on
        return go_to(f"/t/{table.code}")
    if table.seats_of(device()):
        room.audience.saw(device())
    return render("table/page.html", **Viewer(room, seat).context())


@blueprint.get("/screen")
def screen(code: str) -> ResponseReturnValue:
    room = find_room(code)
    if wants_json():
        return jsonify(json_view(room.table, caller(), None))
    return render("table/page.html", **Viewer(room, None).context())


@blueprint.post("/actions")
def act(code: str) -> ResponseReturnValue:
    room = find_room(code)
    if not room.table.knows(caller()):
        raise NoSeat()
    envelope = read(ActionEnvelope)
    seat = g.seat = room.table.seat_for(device(), wanted_seat())
    game = room.table.game
    if request.is_json:
        action = read_action(game, {k: v for k, v in body().items() if k not in fields_of(ActionEnvelope)})
    else:
        action = read(model_named(game, body().get("type")))
    command = gate.Command(caller(), action, seat, envelope.on_behalf_of, envelope.prompt)
    world = services().hall.world
    return changed(room, room.change(lambda table: gate.act(table, command, world), receipt=receipt()), seat)


@blueprint.post("/requests")
def decide(code: str) -> ResponseReturnValue:
    room, decision = find_room(code), read(Decision)
    seat = g.seat = wanted_seat()
    world = services().hall.world

    def settle(table: Table) -> Table:
        for claim in table.claims:
            if claim.number == decision.request:
                return rejoining.decide(
                    table, claim, caller(), decision.approve, room.audience.present, world
                )
        for proposal in table.proposals:
            if proposal.number == decision.request:
                return gate.decide(table, proposal, device(), seat, decision.approve, world)
        raise RequestGone()

    return changed(room, room.change(settle, receipt=receipt()), seat)


@blueprint.post("/rematch")
def rematch(code: str) -> ResponseReturnValue:
    room = find_room(code)
    game = game_named(read(Rematch).game or room.table.game.key)
    settings = services().settings_for(game, archive.remembered_settings(room.table.host, game))
    count_new_table()
    new_code = services().hall.rematch(room, caller(), game, settings)
    if wants_json():
        return jsonify(code=new_code), 201
    return go_to(f"/t/{new_code}/screen" if "screen" in request.args else f"/t/{new_code}")
