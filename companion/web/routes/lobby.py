"""Getting seated: joining, the host's arrangements, QR codes, and the start."""

from typing import Literal

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.games.computers import Level
from companion.games.parsing import Model, parse
from companion.games.refusals import Malformed, Missing
from companion.games.text import Name
from companion.screens.catalog import SCREENS
from companion.tables.seating import lobby
from companion.tables.table import Caller, Colour, Table
from companion.web.incoming.forms import CommonFields, NoFields, body, fields_of, read, wants_json
from companion.web.incoming.identity import remember_name
from companion.web.incoming.language import current_language
from companion.web.rendering.qr import qr_response, wifi_code
from companion.web.rendering.replies import changed, go_to
from companion.web.services import services
from companion.web.table_route import table_route
from companion.web.visitor import Visitor

blueprint = Blueprint("lobby", __name__, url_prefix="/t/<code>")


class Joining(Model):
    name: Name
    another: bool = False


class Arrangement(Model):
    change: Literal["add", "up", "remove", "leave", "let_back", "take", "rename", "colour", "computer"]
    name: Name | None = None  # only a computer can do without
    level: Level = "medium"
    to: Name | None = None
    colour: Colour | None = None


class WiFi(Model):
    network: str = ""
    password: str = ""


class AddressChoice(Model):
    address: str


@blueprint.post("/join")
@table_route
def join(visitor: Visitor) -> ResponseReturnValue:
    who = read(Joining)
    table = visitor.change(lambda table: lobby.join(table, visitor.device, who.name, another=who.another))
    _remember_own_name(visitor, table)
    return changed(visitor, table, table.seat_named(who.name))


def _remember_own_name(visitor: Visitor, table: Table) -> None:
    if len(own := table.seats_of(visitor.device)) == 1:
        remember_name(table.names[own[0]])


@blueprint.post("/seats")
@table_route
def arrange(visitor: Visitor) -> ResponseReturnValue:
    asked = read(Arrangement)
    # The seat's sheet is one form, so a name that was typed there comes along with its other buttons.
    renames_too = asked.change in ("colour", "up") and not request.is_json

    def rearrange(table: Table) -> Table:
        table = _arranged(table, visitor.caller, asked)
        if renames_too and asked.name and asked.to:
            return lobby.rename(table, visitor.caller, asked.name, asked.to, services().tables.world)
        return table

    table = visitor.change(rearrange)
    if (asked.change == "rename" or renames_too) and table.seat_named(asked.to or "") in table.seats_of(
        visitor.device
    ):
        _remember_own_name(visitor, table)
    if asked.change == "take" and table.timeline and not wants_json():
        return go_to(url_for("play.page", code=table.code, seat=table.seat_named(asked.name or "")))
    return changed(visitor, table)


def _arranged(table: Table, caller: Caller, asked: Arrangement) -> Table:
    if asked.change == "computer":
        return lobby.add_computer(table, caller, asked.name, asked.level, current_language())
    if asked.name is None:
        raise Malformed("field_missing", field="name")
    match asked.change:
        case "rename":
            if asked.to is None:
                raise Malformed("field_missing", field="to")
            return lobby.rename(table, caller, asked.name, asked.to, services().tables.world)
        case "colour":
            if asked.colour is None:
                raise Malformed("field_missing", field="colour")
            return lobby.recolour(table, caller, asked.name, asked.colour)
    simple = {
        "add": lobby.reserve,
        "up": lobby.move_up,
        "remove": lobby.remove,
        "leave": lobby.leave,
        "let_back": lobby.let_back,
        "take": lobby.take,
    }
    return simple[asked.change](table, caller, asked.name)


@blueprint.post("/settings")
@table_route
def configure(visitor: Visitor) -> ResponseReturnValue:
    game, from_form = visitor.table.game, not request.is_json
    names = set(body()) & fields_of(game.settings) if from_form else set(body()) - fields_of(CommonFields)

    def merge(table: Table) -> Table:
        table.check_host(visitor.caller)
        edited = (
            read(SCREENS[game.key].settings_edit, game.settings).changes(table.settings) if from_form else {}
        )
        merged = table.settings.model_dump(mode="json") | edited | {name: body()[name] for name in names}
        return lobby.configure(table, visitor.caller, parse(game.settings, merged, from_form=from_form))

    return changed(visitor, visitor.change(merge))


@blueprint.post("/address")
@table_route
def choose_address(visitor: Visitor) -> ResponseReturnValue:
    choice = read(AddressChoice)
    visitor.table.check_host(visitor.caller)
    if choice.address not in visitor.services.reach.candidates():
        raise Malformed("field_invalid", field="address")
    return changed(visitor, visitor.change(lambda table: table.revised(address=choice.address)))


@blueprint.post("/start")
@table_route
def start(visitor: Visitor) -> ResponseReturnValue:
    read(NoFields)
    seat, world, host_away = visitor.acting_seat(), visitor.services.tables.world, visitor.live.host_away
    table = visitor.change(lambda table: lobby.start(table, visitor.caller, world, host_away=host_away))
    return changed(visitor, table, seat)


@blueprint.get("/qr.svg")
@table_route
def table_qr(visitor: Visitor) -> ResponseReturnValue:
    return qr_response(visitor, url_for("play.page", code=visitor.table.code))


@blueprint.post("/wifi")
@table_route
def wifi(visitor: Visitor) -> ResponseReturnValue:
    """For the lobby's frame. What was typed goes into the picture, and nowhere else."""
    visitor.table.check_host(visitor.caller)
    typed = read(WiFi)
    fits = 0 < len(typed.network.encode()) <= 32 and len(typed.password.encode()) <= 64
    code = wifi_code(typed.network, typed.password) if fits else None
    return render_template("lobby/wifi_code.html", code=code), 200 if fits else 400


@blueprint.get("/seats/<int:number>/qr.svg")
@table_route
def seat_qr(visitor: Visitor, number: int) -> ResponseReturnValue:
    table = visitor.table
    table.check_host(visitor.caller)
    if number >= len(table.seats) or not table.seats[number].invite:
        raise Missing("invite_spent")
    return qr_response(visitor, url_for(".invited", code=table.code, invite=table.seats[number].invite))


@blueprint.route("/seat/<invite>", methods=["GET", "POST"])
@table_route
def invited(visitor: Visitor, invite: str) -> ResponseReturnValue:
    """Only a POST spends the code, since scanners preview links."""
    table = visitor.table
    try:
        seat = lobby.invited_seat(table, invite)
    except Missing:
        if not table.seats_of(visitor.device):
            raise
        return changed(visitor, table) if wants_json() else go_to(url_for("play.page", code=table.code))
    if request.method != "POST":
        return render_template("lobby/invited.html", game=table.game.key, names=table.names, seat=seat)
    read(NoFields)
    seated = visitor.live.change(lambda table: lobby.accept_invite(table, visitor.device, invite))
    return changed(visitor, seated, seat)
