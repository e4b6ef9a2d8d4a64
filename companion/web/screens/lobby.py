"""Getting seated: joining, the host's arrangements, QR codes, and the start."""

from typing import Literal

from flask import Blueprint, Response, request
from flask.typing import ResponseReturnValue

from companion.games.parsing import Model, parse
from companion.games.refusals import FieldInvalid
from companion.games.text import Name
from companion.tables import lobby
from companion.tables.refusals import InviteSpent, Missing
from companion.tables.table import Table
from companion.web.access import find_room
from companion.web.forms import Envelope, body, fields_of, read, receipt, wanted_seat, wants_json
from companion.web.identity import caller, device
from companion.web.language import render
from companion.web.qr import qr_response
from companion.web.replies import changed, go_to
from companion.web.services import services
from companion.web.viewer import Viewer

_ARRANGEMENTS = {"add": lobby.reserve, "up": lobby.move_up, "remove": lobby.remove}

blueprint = Blueprint("lobby", __name__, url_prefix="/t/<code>")


class Joining(Model):
    name: Name
    another: bool = False


class Arrangement(Model):
    change: Literal["add", "up", "remove"]
    name: Name


class AddressChoice(Model):
    address: str


@blueprint.post("/join")
def join(code: str) -> ResponseReturnValue:
    room, who = find_room(code), read(Joining)
    table = room.change(lambda t: lobby.join(t, device(), who.name, another=who.another), receipt=receipt())
    return changed(room, table, table.seat_named(who.name))


@blueprint.post("/seats")
def arrange(code: str) -> ResponseReturnValue:
    room, asked = find_room(code), read(Arrangement)
    rearrange = _ARRANGEMENTS[asked.change]
    return changed(room, room.change(lambda t: rearrange(t, caller(), asked.name), receipt=receipt()))


@blueprint.post("/settings")
def configure(code: str) -> ResponseReturnValue:
    room = find_room(code)
    model = room.table.game.settings
    names = set(body()) - fields_of(Envelope) if request.is_json else set(body()) & fields_of(model)

    def merge(table: Table) -> Table:
        table.check_host(caller())
        merged = table.settings.model_dump(mode="json") | {name: body()[name] for name in names}
        return lobby.configure(table, caller(), parse(model, merged, from_form=not request.is_json))

    return changed(room, room.change(merge))


@blueprint.post("/address")
def choose_address(code: str) -> ResponseReturnValue:
    room, choice = find_room(code), read(AddressChoice)
    room.table.check_host(caller())
    if choice.address not in services().reach.candidates():
        raise FieldInvalid(field="address")
    return changed(room, room.change(lambda table: table.revised(address=choice.address)))


@blueprint.post("/start")
def start(code: str) -> ResponseReturnValue:
    room = find_room(code)
    seat = room.table.seat_for(device(), wanted_seat())
    world = services().hall.world
    return changed(
        room, room.change(lambda t: lobby.start(t, caller(), world, host_away=room.host_away)), seat
    )


@blueprint.get("/qr.svg")
def table_qr(code: str) -> Response:
    room = find_room(code)
    return qr_response(Viewer(room, None), f"/t/{room.table.code}")


@blueprint.get("/seats/<int:number>/qr.svg")
def seat_qr(code: str, number: int) -> Response:
    room = find_room(code)
    table = room.table
    table.check_host(caller())
    if number >= len(table.seats) or not table.seats[number].invite:
        raise InviteSpent()
    return qr_response(Viewer(room, None), f"/t/{table.code}/seat/{table.seats[number].invite}")


@blueprint.route("/seat/<invite>", methods=["GET", "POST"])
def invited(code: str, invite: str) -> ResponseReturnValue:
    """Only a POST spends the code, since scanners preview links."""
    room = find_room(code)
    table = room.table
    try:
        seat = lobby.invited_seat(table, invite)
    except Missing:
        if not table.seats_of(device()):
            raise
        return changed(room, table) if wants_json() else go_to(f"/t/{table.code}")
    if request.method != "POST":
        return render("table/invited.html", game=table.game.key, names=table.names, seat=seat)
    return changed(room, room.change(lambda t: lobby.accept_invite(t, device(), invite)), seat)
