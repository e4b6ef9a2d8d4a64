"""Several seats on one device. One at most is open; the others lie behind a cover, and may have a PIN."""

import secrets
from dataclasses import replace

from companion.games.refusals import Forbidden, Illegal
from companion.tables.table import Table

PIN_TRIES = 5


def in_use(table: Table) -> bool:
    return table.game.has_secrets and table.timeline is not None


def open_seat(table: Table, device: str) -> int | None:
    return next((seat for seat in table.seats_of(device) if not table.seats[seat].covered), None)


def cover_all(table: Table, device: str) -> Table:
    """No other device sees which seat is open, so the table's version does not change."""
    seats = tuple(seat._replace(covered=True) if seat.device == device else seat for seat in table.seats)
    return table if seats == table.seats else replace(table, seats=seats)


def cover_if_shared(table: Table, device: str) -> Table:
    """For a device that may be handed on while it shows something else."""
    own = [table.seats[number] for number in table.seats_of(device)]
    return cover_all(table, device) if in_use(table) and (own[1:] or any(s.pin for s in own)) else table


def lock(table: Table, device: str) -> Table:
    """For a device whose holder has walked away from the table's page."""
    seat = open_seat(table, device) if in_use(table) else None
    return cover_all(table, device) if seat is not None and table.seats[seat].pin else table


def uncover(table: Table, device: str, number: int, pin: str | None, tries_shown: int | None = None) -> Table:
    """A wrong PIN leaves the seat covered. It is counted, unless a reload has sent an earlier try again."""
    if number not in table.seats_of(device):
        raise Forbidden("not_your_seat")
    seat = table.seats[number]
    if not seat.covered:
        return table
    if seat.pin and seat.wrong_pins >= PIN_TRIES:
        raise Forbidden("no_pin_tries_left", field="pin")
    if seat.pin and not pin:
        raise Forbidden("pin_needed", field="pin")
    if seat.pin and tries_shown not in (None, PIN_TRIES - seat.wrong_pins):
        return table
    if seat.pin and pin and not any(map(secrets.compare_digest, seat.pin.split(), pin.split())):
        seat = seat._replace(wrong_pins=seat.wrong_pins + 1)
    else:
        table, seat = (
            cover_all(table, device),
            seat._replace(covered=False, wrong_pins=0, pin=seat.pin and pin),
        )
    return replace(table, seats=table.with_seat(number, seat).seats)


def set_pin(table: Table, device: str, wanted: int | None, pin: str | None) -> Table:
    if not table.game.has_secrets:
        raise Illegal("nothing_to_hide")
    number = open_seat(table, device) if wanted is None else table.player(device, wanted)
    if number is None or table.seats[number].covered:
        raise Forbidden("seat_covered") if table.seats_of(device) else Forbidden("no_seat")
    return table.with_seat(number, table.seats[number]._replace(pin=pin))
