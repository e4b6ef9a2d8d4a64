"""How a request ends: with a yes, a no, or because nobody has said no."""

from collections.abc import Set

from companion.games.refusals import Forbidden, Illegal, Refusal, Stale
from companion.tables.play.gate import enter, entry_of, may_second
from companion.tables.seating import claims, guests
from companion.tables.table import Caller, Request, Table, World


def is_trusted(table: Table, request: Request, caller: Caller) -> bool:
    """Whether this device may agree to opening the secrets without having a seat."""
    is_only_host = caller.device == table.host and not (
        table.seats_of(caller.device) or table.host_has_played
    )
    return request.action.opens_secrets and caller.device != request.device and (caller.owner or is_only_host)


def numbered(table: Table, number: int) -> Request:
    for each in table.requests:
        if each.number == number:
            return each
    raise Stale("request_gone")


def approve(
    table: Table, request: Request, caller: Caller, wanted: int | None, present: Set[str], world: World
) -> Table:
    if request.wanted_name in table.names:
        return claims.approve(table, request, caller, present, world)
    if request.wanted_name:
        return guests.approve(table, request, caller, present)
    seat = _answering_seat(table, request, caller, wanted)
    if seat is not None and not may_second(table, request, seat):
        raise Forbidden("needs_second_player") if seat == request.seat else Forbidden("needs_second_device")
    table = table.without_requests(lambda each: each is request)
    return enter(table, entry_of(table.playing, request)._replace(at=world.now(), approved_by=seat), world)


def refuse(table: Table, request: Request, caller: Caller, wanted: int | None) -> Table:
    """Another's no, or the asker's change of mind."""
    if caller.device != request.device:
        may_refuse = claims.may_refuse if request.wanted_name in table.names else guests.may_refuse
        if not request.wanted_name:
            _answering_seat(table, request, caller, wanted)
        elif not may_refuse(table, request, caller):
            raise Forbidden("not_yours_to_approve")
        table = table.with_outcome(request.device, declined=True)
    return table.without_requests(lambda each: each is request)


def _answering_seat(table: Table, request: Request, caller: Caller, wanted: int | None) -> int | None:
    """None for the laptop, where it is trusted."""
    if is_trusted(table, request, caller) and not table.unlocked_seats(caller.device):
        return None
    seat = table.player(caller.device, wanted)
    if seat in table.away and not request.action.opens_secrets:
        raise Illegal("player_away", name=table.names[seat])
    return seat


def with_overdue(table: Table, world: World) -> Table:
    now = world.steady_now()
    while due := next((each for each in table.requests if each.holds_at and each.holds_at <= now), None):
        table = table.without_requests(lambda each: each is due)
        try:
            table = enter(table, entry_of(table.playing, due)._replace(at=world.now()), world)
        except Refusal:  # as in a full log
            table = table.with_outcome(due.device, declined=False)
    return table
