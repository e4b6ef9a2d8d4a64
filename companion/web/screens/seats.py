"""Which device plays which seat: asking for one, and passing a shared device on."""

import unicodedata
from typing import Annotated

from flask import Blueprint, jsonify
from flask.typing import ResponseReturnValue
from pydantic import AfterValidator, Field

from companion.games.parsing import Model
from companion.games.refusals import FieldMissing
from companion.games.text import Name, tidy
from companion.tables import covers, rejoining
from companion.tables.refusals import NotYourSeat
from companion.web.access import find_room
from companion.web.forms import read, wanted_seat, wants_json
from companion.web.identity import device, pin_digest
from companion.web.language import render
from companion.web.refusals import BadPin, WrongPin
from companion.web.replies import changed, go_to, json_for
from companion.web.viewer import Viewer

PIN_LENGTHS = range(4, 9)

blueprint = Blueprint("seats", __name__, url_prefix="/t/<code>")


def _digits(typed: str) -> str:
    pin = tidy(typed).replace(" ", "")
    if not pin.isdecimal() or len(pin) not in PIN_LENGTHS:
        raise BadPin(least=PIN_LENGTHS[0], most=PIN_LENGTHS[-1])
    return "".join(str(unicodedata.decimal(digit)) for digit in pin)


class Claiming(Model):
    name: Name | None = None
    names: Annotated[tuple[Name, ...], Field(max_length=rejoining.MOST_CLAIMS)] = ()


class Pin(Model):
    pin: Annotated[str, AfterValidator(_digits)] | None = None

    @property
    def digest(self) -> str | None:
        return self.pin and pin_digest(self.pin)


class Attempt(Pin):
    tries_left: int | None = None  # as the cover showed them


@blueprint.post("/claim")
def claim(code: str) -> ResponseReturnValue:
    room, asked, seat = find_room(code), read(Claiming), wanted_seat()
    names = (asked.name, *asked.names) if asked.name else asked.names
    if not names:
        raise FieldMissing(field="name")
    return changed(room, room.change(lambda table: rejoining.claim(table, device(), names)), seat)


@blueprint.post("/acknowledge")
def acknowledge(code: str) -> ResponseReturnValue:
    room, seat = find_room(code), wanted_seat()
    return changed(room, room.change(lambda table: rejoining.acknowledge(table, device())), seat)


@blueprint.get("/pass/<int:seat>")
def cover(code: str, seat: int) -> ResponseReturnValue:
    """Showing the cover closes the open seat, so that going back does not lead into it."""
    room = find_room(code)
    is_own = seat in room.table.seats_of(device())
    if not is_own and wants_json():
        raise NotYourSeat()
    if not is_own or not covers.in_use(room.table):
        return go_to(f"/t/{room.table.code}")
    room.change(lambda table: covers.cover_all(table, device()))
    return render("table/page.html", **Viewer(room, seat).context())


@blueprint.post("/pass/<int:seat>")
def uncover(code: str, seat: int) -> ResponseReturnValue:
    room, attempt = find_room(code), read(Attempt)
    table = room.change(
        lambda table: covers.uncover(table, device(), seat, attempt.digest, attempt.tries_left)
    )
    if table.seats[seat].covered:
        raise WrongPin(field="pin", left=covers.PIN_TRIES - table.seats[seat].wrong_pins)
    return jsonify(json_for(table, seat)) if wants_json() else go_to(f"/t/{table.code}?seat={seat}")


@blueprint.post("/pin")
def set_pin(code: str) -> ResponseReturnValue:
    room, pin, seat = find_room(code), read(Pin).digest, wanted_seat()
    table = room.change(lambda table: covers.set_pin(table, device(), seat, pin))
    return changed(room, table, covers.open_seat(table, device()))
