"""A table's pages, and everything that players do there."""

from flask import Blueprint, g, jsonify, request
from flask.typing import ResponseReturnValue
from pydantic import Field

from companion.games.catalog import game_named
from companion.games.parsing import Model
from companion.games.text import Name
from companion.tables import archive, gate, rejoining
from companion.tables.actions import model_named, read_action
from companion.tables.refusals import Forbidden, Stale
from companion.tables.table import Table
from companion.web.access import count_new_table, device, find_room
from companion.web.forms import Envelope, body, fields_of, read, receipt, wanted_seat, wants_json
from companion.web.json_view import json_view
from companion.web.language import render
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


class Claiming(Model):
    name: Name


class Rematch(Model):
    game: str | None = None


@blueprint.get("/", strict_slashes=False)
def page(code: str) -> ResponseReturnValue:
    room = find_room(code)
    table = room.table
    seat = table.seat_for(device(), wanted_seat())
    if wants_json():
        return jsonify(json_view(table, device(), seat))
    if seat is not None:
        room.audience.saw(device())
    return render("table/page.html", **Viewer(room, seat).context())


@blueprint.get("/screen")
def screen(code: str) -> ResponseReturnValue:
    room = find_room(code)
    if wants_json():
        return jsonify(json_view(room.table, device(), None))
    return render("table/page.html", **Viewer(room, None).context())


@blueprint.get("/pass/<int:seat>")
def pass_device(code: str, seat: int) -> str:
    """The cover between two private views on one device."""
    table = find_room(code).table
    return render("table/pass.html", code=table.code, names=table.names, seat=table.player(device(), seat))


@blueprint.post("/actions")
def act(code: str) -> ResponseReturnValue:
    room = find_room(code)
    if not room.table.knows(device()):
        raise Forbidden("no_seat")
    envelope = read(ActionEnvelope)
    seat = g.seat = room.table.seat_for(device(), wanted_seat())
    game = room.table.game
    if request.is_json:
        action = read_action(game, {k: v for k, v in body().items() if k not in fields_of(ActionEnvelope)})
    else:
        action = read(model_named(game, body().get("type")))
    command = gate.Command(device(), action, seat, envelope.on_behalf_of, envelope.prompt)
    world = services().hall.world
    return changed(room, room.change(lambda table: gate.act(table, command, world), receipt=receipt()), seat)


@blueprint.post("/requests")
def decide(code: str) -> ResponseReturnValue:
    room, decision = find_room(code), read(Decision)
    seat = g.seat = room.table.seat_for(device(), wanted_seat())
    world = services().hall.world

    def settle(table: Table) -> Table:
        for claim in table.claims:
            if claim.number == decision.request:
                return rejoining.decide(table, claim, device(), decision.approve, world)
        for proposal in table.proposals:
            if proposal.number == decision.request:
                return gate.decide(table, proposal, table.player(device(), seat), decision.approve, world)
        raise Stale("request_gone")

    table = room.change(settle, receipt=receipt())
    # One tablet says yes for another of its seats, and must not turn to that seat's secrets.
    return changed(room, table, seat if wants_json() else request.args.get("seat", type=int))


@blueprint.post("/claim")
def claim_seat(code: str) -> ResponseReturnValue:
    room, wanted = find_room(code), read(Claiming)
    seat = room.table.seat_for(device(), wanted_seat())
    return changed(room, room.change(lambda table: rejoining.claim(table, device(), wanted.name)), seat)


@blueprint.post("/rematch")
def rematch(code: str) -> ResponseReturnValue:
    room = find_room(code)
    game = game_named(read(Rematch).game or room.table.game.key)
    settings = services().settings_for(game, archive.remembered_settings(room.table.host, game))
    count_new_table()
    new_code = services().hall.rematch(room, device(), game, settings)
    if wants_json():
        return jsonify(code=new_code), 201
    return go_to(f"/t/{new_code}/screen" if "screen" in request.args else f"/t/{new_code}")
