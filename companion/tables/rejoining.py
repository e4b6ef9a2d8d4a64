"""A seat moves to a new device, but never on one rival's word alone."""

from companion.games.entries import Entry
from companion.games.refusals import Illegal
from companion.tables.actions import NewPhone
from companion.tables.gate import enter
from companion.tables.refusals import Forbidden, TooMany
from companion.tables.table import Seat, SeatClaim, Table, World

MOST_CLAIMS = 8


def claim(table: Table, device: str, name: str) -> Table:
    number = table.seat_named(name)
    if number is None:
        raise Illegal("no_such_seat")
    seat = table.seats[number]
    if seat.device == device or any((each.device, each.name) == (device, seat.name) for each in table.claims):
        return table
    others = tuple(each for each in table.claims if each.device != device)
    if len(others) >= MOST_CLAIMS:
        raise TooMany("too_many_claims")
    return table.revised(claims=(*others, SeatClaim(table.version + 1, seat.name, device)))


def _witnesses(table: Table, wanted: SeatClaim) -> tuple[str | None, set[str]]:
    """The device whose yes is enough alone, and those of which two must agree."""
    old = table.seats[table.names.index(wanted.name)].device
    others = {seat.device for seat in table.seats if seat.device not in (None, old)}
    # An unclaimed seat is still the host's to give away.
    return old or table.host, {device for device in others if device} or {table.host}


def may_approve(table: Table, wanted: SeatClaim, device: str) -> bool:
    owner, others = _witnesses(table, wanted)
    return device == owner or (device in others and device not in wanted.ayes)


def ayes_missing(table: Table, wanted: SeatClaim) -> int:
    others = _witnesses(table, wanted)[1]
    return min(2, len(others)) - len(others.intersection(wanted.ayes))


def decide(table: Table, wanted: SeatClaim, device: str, approve: bool, world: World) -> Table:
    owner, others = _witnesses(table, wanted)
    if device not in (owner, *others) and (approve or device != wanted.device):
        raise Forbidden("not_yours_to_approve")
    if not approve:
        return table.revised(claims=tuple(each for each in table.claims if each is not wanted))
    agreed = wanted._replace(ayes=tuple(dict.fromkeys((*wanted.ayes, device))))
    if device != owner and ayes_missing(table, agreed) > 0:
        return table.revised(claims=tuple(agreed if each is wanted else each for each in table.claims))
    return _hand_over(table, agreed, world)


def _hand_over(table: Table, wanted: SeatClaim, world: World) -> Table:
    number = table.names.index(wanted.name)
    old = table.seats[number].device
    approvers = tuple(seats[0] for device in wanted.ayes if (seats := table.seats_of(device)))
    table = table.with_seat(number, Seat(wanted.name, wanted.device, former_device=old))
    host_is_gone = old == table.host and old not in wanted.ayes and not table.seats_of(table.host)
    table = table.revised(
        claims=tuple(each for each in table.claims if each.name != wanted.name),
        host=wanted.device if host_is_gone else table.host,
    )
    if table.timeline is None:
        return table
    entry = Entry(
        table.timeline.next_number, None, NewPhone(player=number), world.now(), approved_by=approvers
    )
    return enter(table, entry, world)
