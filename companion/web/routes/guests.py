"""Guessing along without a seat."""

from functools import partial
from typing import Annotated

from flask import Blueprint
from flask.typing import ResponseReturnValue
from pydantic import AfterValidator

from companion.games.parsing import Model
from companion.games.text import Name, one_line
from companion.tables.seating import guests
from companion.web.incoming.forms import read
from companion.web.incoming.identity import remember_name
from companion.web.rendering.replies import changed
from companion.web.table_route import table_route
from companion.web.visitor import Visitor

blueprint = Blueprint("guests", __name__, url_prefix="/t/<code>/guest")


class NewGuest(Model):
    name: Name


class GuestsGuess(Model):
    text: Annotated[str, AfterValidator(partial(one_line, limit=guests.GUESS_LIMIT))]


@blueprint.post("")
@table_route
def join(visitor: Visitor) -> ResponseReturnValue:
    name = read(NewGuest).name
    table = visitor.change(lambda table: guests.join(table, visitor.device, name))
    if guest := table.guest_on(visitor.device):
        remember_name(guest.name)
    return changed(visitor, table)


@blueprint.post("/guesses/<int:piece>")
@table_route
def guess(visitor: Visitor, piece: int) -> ResponseReturnValue:
    text = read(GuestsGuess).text
    return changed(
        visitor,
        visitor.change(lambda table: guests.guess(table, visitor.device, piece, text, visitor.language)),
    )
