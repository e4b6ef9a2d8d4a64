"""Which device plays which seat: asking for one, and passing a shared device on."""

import unicodedata
from dataclasses import replace
from typing import Annotated

from flask import Blueprint, jsonify, url_for
from flask.typing import ResponseReturnValue
from pydantic import AfterValidator, Field

from companion.games.parsing import Model
from companion.games.refusals import Forbidden, Malformed
from companion.games.text import Name, tidy
from companion.tables.seating import claims, covers
from companion.web.incoming.forms import NoFields, read, wants_json
from companion.web.incoming.identity import pin_digest
from companion.web.rendering.pages import table_page
from companion.web.rendering.replies import changed, go_to, json_for
from companion.web.table_route import table_route
from companion.web.visitor import Visitor

PIN_LENGTHS = range(4, 9)

blueprint = Blueprint("seats", __name__, url_prefix="/t/<code>")


def _digits(typed: str) -> str:
    pin = tidy(typed).replace(" ", "")
    if not pin.isdecimal() or len(pin) not in PIN_LENGTHS:
        raise Malformed("bad_pin", least=PIN_LENGTHS[0], most=PIN_LENGTHS[-1])
    return "".join(str(unicodedata.decimal(digit)) for digit in pin)


class Claiming(Model):
    name: Name | None = None
    names: Annotated[tuple[Name, ...], Field(max_length=claims.MOST_CLAIMS)] = ()


class Pin(Model):
    pin: Annotated[str, AfterValidator(_digits)] | None = None

    @property
    def digest(self) -> str | None:
        return self.pin and pin_digest(self.pin)


class PinTry(Pin):
    tries_left: int | None = None  # as the cover showed them


@blueprint.post("/claim")
@table_route
def claim(visitor: Visitor) -> ResponseReturnValue:
    asked, seat = read(Claiming), visitor.named_seat
    names = (asked.name, *asked.names) if asked.name else asked.names
    if not names:
        raise Malformed("field_missing", field="name")
    return changed(visitor, visitor.change(lambda table: claims.claim(table, visitor.device, names)), seat)


@blueprint.post("/acknowledge")
@table_route
def acknowledge(visitor: Visitor) -> ResponseReturnValue:
    read(NoFields)
    seat = visitor.named_seat
    return changed(visitor, visitor.change(lambda table: claims.acknowledge(table, visitor.device)), seat)


@blueprint.get("/pass/<int:number>")
@table_route
def cover(visitor: Visitor, number: int) -> ResponseReturnValue:
    """Showing the cover closes the open seat, so that going back does not lead into it."""
    is_own = number in visitor.table.seats_of(visitor.device)
    if not is_own and wants_json():
        raise Forbidden("not_your_seat")
    if not is_own or not covers.in_use(visitor.table):
        return go_to(url_for("play.page", code=visitor.table.code))
    visitor.live.change(lambda table: covers.cover_all(table, visitor.device))
    return table_page(replace(visitor, page_seat=number))


@blueprint.post("/pass/<int:number>")
@table_route
def uncover(visitor: Visitor, number: int) -> ResponseReturnValue:
    attempt = read(PinTry)
    pin, tries_shown = attempt.digest, attempt.tries_left
    table = visitor.live.change(lambda table: covers.uncover(table, visitor.device, number, pin, tries_shown))
    if table.seats[number].covered:
        raise Forbidden("wrong_pin", field="pin", left=covers.PIN_TRIES - table.seats[number].wrong_pins)
    if wants_json():
        return jsonify(json_for(visitor, table, number))
    return go_to(url_for("play.page", code=table.code, seat=number, focus=visitor.focus))


@blueprint.post("/pin")
@table_route
def set_pin(visitor: Visitor) -> ResponseReturnValue:
    pin, seat = read(Pin).digest, visitor.named_seat
    table = visitor.change(lambda table: covers.set_pin(table, visitor.device, seat, pin))
    return changed(visitor, table, covers.open_seat(table, visitor.device))
