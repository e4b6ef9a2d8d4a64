"""Before the game: seats, their own QR codes, settings, and the start."""

import secrets
from dataclasses import replace

from companion.games.parsing import Model
from companion.games.refusals import NoSuchSeat
from companion.games.text import visible_name
from companion.tables.gate import with_lot
from companion.tables.refusals import AlreadyStarted, InviteSpent, NameTaken, TableFull
from companion.tables.table import Caller, Seat, Table, World
from companion.tables.timeline import Timeline


def join(table: Table, device: str, name: str, *, another: bool) -> Table:
    if table.seats_of(device) and not another:
        return table
    return _add(table, Seat(visible_name(name), device, covered=bool(table.seats_of(device))))


def reserve(table: Table, caller: Caller, name: str) -> Table:
    table.check_host(caller)
    return _add(table, Seat(visible_name(name), None, invite=secrets.token_urlsafe(12)))


def _add(table: Table, seat: Seat) -> Table:
    _check_lobby(table)
    if table.seat_named(seat.name) is not None:
        raise NameTaken(field="name")
    if len(table.seats) >= table.game.player_counts[-1]:
        raise TableFull()
    return table.revised(seats=(*table.seats, seat))


def invited_seat(table: Table, invite: str) -> int:
    for number, seat in enumerate(table.seats):
        if seat.invite and secrets.compare_digest(seat.invite.encode(), invite.encode()):
            return number
    raise InviteSpent()


def accept_invite(table: Table, device: str, invite: str) -> Table:
    number = invited_seat(table, invite)
    name = table.names[number]
    table = table.with_seat(number, Seat(name, device, covered=bool(table.seats_of(device))))
    return replace(table, claims=tuple(claim for claim in table.claims if claim.name != name))


def move_up(table: Table, caller: Caller, name: str) -> Table:
    """One place earlier; the first seat goes round to the last."""
    seats = list(table.seats)
    number = _hosts_pick(table, caller, name)
    seat = seats.pop(number)
    seats.insert(number - 1 if number else len(seats), seat)
    return table.revised(seats=tuple(seats))


def remove(table: Table, caller: Caller, name: str) -> Table:
    gone = table.seats[_hosts_pick(table, caller, name)]
    return table.revised(
        seats=tuple(seat for seat in table.seats if seat is not gone),
        claims=tuple(claim for claim in table.claims if claim.name != gone.name),
        handovers=tuple(each for each in table.handovers if each.name != gone.name),
    )


def _hosts_pick(table: Table, caller: Caller, name: str) -> int:
    table.check_host(caller)
    _check_lobby(table)
    number = table.seat_named(name)
    if number is None:
        raise NoSuchSeat()
    return number


def configure(table: Table, caller: Caller, settings: Model) -> Table:
    table.check_host(caller)
    _check_lobby(table)
    return table.revised(settings=settings)


def players_may_start(table: Table, *, host_away: bool) -> bool:
    """A host with a seat is waited for like any player."""
    return host_away and not table.seats_of(table.host)


def start(table: Table, caller: Caller, world: World, *, host_away: bool) -> Table:
    if not (table.seats_of(caller.device) and players_may_start(table, host_away=host_away)):
        table.check_host(caller)
    return table if table.timeline else begin(table, world)


def begin(table: Table, world: World) -> Table:
    timeline = with_lot(Timeline.begin(table.game, table.names, table.settings), world)
    return table.revised(timeline=timeline, failed_requests=())


def _check_lobby(table: Table) -> None:
    if table.timeline:
        raise AlreadyStarted()
