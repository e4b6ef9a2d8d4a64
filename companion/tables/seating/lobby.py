"""Before the game: seats, their own QR codes, settings, and the start."""

import secrets
from dataclasses import replace
from typing import Any

from companion.games.computers import Level
from companion.games.parsing import Model
from companion.games.refusals import Illegal, Malformed, NoSuchSeat
from companion.games.text import visible_name
from companion.tables.play.gate import with_lot
from companion.tables.play.timeline import Timeline
from companion.tables.refusals import Forbidden, Missing
from companion.tables.table import COLOURS, Caller, Colour, Seat, Table, World

REMOVED_KEPT = 20
COMPUTER_NAMES = ("Merlin", "Morgana", "Oberon", "Titania", "Puck", "Circe", "Alberich")


def join(table: Table, device: str, name: str, *, another: bool) -> Table:
    if table.seats_of(device) and not another:
        return table
    table = _add(table, name, device=device, covered=bool(table.seats_of(device)))
    return replace(table, removed=tuple(each for each in table.removed if each != device))


def reserve(table: Table, caller: Caller, name: str) -> Table:
    table.check_host(caller)
    return _add(table, name, device=None, invite=secrets.token_urlsafe(12))


def add_computer(table: Table, caller: Caller, name: str | None, level: Level, language: str) -> Table:
    table.check_host(caller)
    if table.game.practice is None:
        raise Illegal("no_computers")
    name = name or next(each for each in COMPUTER_NAMES if table.seat_named(each) is None)
    return _add(table, name, device=None, level=level, language=language)


def _add(table: Table, name: str, **fields: Any) -> Table:
    name = visible_name(name)
    _check_lobby(table)
    if table.seat_named(name) is not None:
        raise Illegal("name_taken", field="name")
    if len(table.seats) >= table.game.player_counts[-1]:
        raise Illegal("table_full")
    colour = min(set(range(len(COLOURS))).difference(table.colours))
    return table.revised(seats=(*table.seats, Seat(name, colour=colour, **fields)))


def invited_seat(table: Table, invite: str) -> int:
    for number, seat in enumerate(table.seats):
        if seat.invite and secrets.compare_digest(seat.invite.encode(), invite.encode()):
            return number
    raise Missing("invite_spent")


def accept_invite(table: Table, device: str, invite: str) -> Table:
    number = invited_seat(table, invite)
    name, covered = table.names[number], bool(table.seats_of(device))
    table = table.with_seat(number, Seat(name, device, table.colours[number], covered=covered))
    return replace(table, claims=tuple(claim for claim in table.claims if claim.name != name))


def take(table: Table, caller: Caller, name: str) -> Table:
    """The host's device plays a seat that the host named and nobody has taken, even after the start."""
    table.check_host(caller)
    number = table.seat_named(name)
    if number is None:
        raise NoSuchSeat()
    if number in table.seats_of(caller.device):
        return table
    return accept_invite(table, caller.device, table.seats[number].invite or "")


def move_up(table: Table, caller: Caller, name: str) -> Table:
    """One place earlier; the first seat goes round to the last."""
    table.check_host(caller)
    seats = list(table.seats)
    number = _pick(table, caller, name)
    seat = seats.pop(number)
    seats.insert(number - 1 if number else len(seats), seat)
    return table.revised(seats=tuple(seats))


def remove(table: Table, caller: Caller, name: str) -> Table:
    table.check_host(caller)
    return leave(table, caller, name)


def leave(table: Table, caller: Caller, name: str) -> Table:
    gone = table.seats[_pick(table, caller, name)]
    to_tell = (gone.device,) if gone.device and gone.device != caller.device else ()
    return table.revised(
        seats=tuple(seat for seat in table.seats if seat is not gone),
        claims=tuple(claim for claim in table.claims if claim.name != gone.name),
        handovers=tuple(each for each in table.handovers if each.name != gone.name),
        removed=(*table.removed, *to_tell)[-REMOVED_KEPT:],
    )


def rename(table: Table, caller: Caller, name: str, to: str) -> Table:
    number = _pick(table, caller, name)
    try:
        old, new = table.names[number], visible_name(to)
    except Malformed as refusal:
        refusal.field = "to"
        raise
    if table.seat_named(new) not in (None, number):
        raise Illegal("name_taken", field="to")
    return table.with_seat(number, table.seats[number]._replace(name=new)).revised(
        claims=tuple(each._replace(name=new) if each.name == old else each for each in table.claims),
        handovers=tuple(each._replace(name=new) if each.name == old else each for each in table.handovers),
    )


def recolour(table: Table, caller: Caller, name: str, colour: Colour) -> Table:
    number, wanted = _pick(table, caller, name), COLOURS.index(colour)
    for other, seat in enumerate(table.seats):
        if seat.colour == wanted and other != number:
            if len(table.seats) < len(COLOURS) or not table.hosted_by(caller):
                raise Illegal("colour_taken", name=seat.name)
            # With no colour free, nobody could change otherwise.
            table = table.with_seat(other, seat._replace(colour=table.colours[number]))
            break
    return table.with_seat(number, table.seats[number]._replace(colour=wanted))


def _pick(table: Table, caller: Caller, name: str) -> int:
    """A seat that is the caller's own, or any for the host."""
    number = table.seat_named(name)
    if not table.hosted_by(caller) and number not in table.seats_of(caller.device):
        raise Forbidden("not_your_seat")
    _check_lobby(table)
    if number is None:
        raise NoSuchSeat()
    return number


def configure(table: Table, caller: Caller, settings: Model) -> Table:
    table.check_host(caller)
    _check_lobby(table)
    table.game.check_settings(settings, table.settings)
    return table.revised(first_settings=settings)


def players_may_start(table: Table, *, host_away: bool) -> bool:
    """A host with a seat is waited for like any player."""
    return host_away and not table.seats_of(table.host)


def start(table: Table, caller: Caller, world: World, *, host_away: bool) -> Table:
    if not (table.seats_of(caller.device) and players_may_start(table, host_away=host_away)):
        table.check_host(caller)
    return table if table.timeline else begin(table, world)


def begin(table: Table, world: World) -> Table:
    if table.seats and len(table.computers) == len(table.seats):
        raise Illegal("no_person")
    timeline = with_lot(Timeline.begin(table.game, table.names, table.settings), world)
    return table.revised(timeline=timeline, failed_requests=())


def _check_lobby(table: Table) -> None:
    if table.timeline:
        raise Illegal("already_started")
