"""How a request for an action ends: with a yes, a no, or because nobody has said no."""

from dataclasses import replace

from companion.games.refusals import Forbidden, Illegal, Refusal
from companion.tables.play.gate import enter, entry_of, may_second
from companion.tables.table import Caller, Request, Table, World


def is_trusted(table: Table, request: Request, caller: Caller) -> bool:
    """Whether this device may agree to opening the secrets without having a seat."""
    is_only_host = caller.device == table.host and not (
        table.seats_of(caller.device) or table.host_has_played
    )
    return request.action.opens_secrets and caller.device != request.device and (caller.owner or is_only_host)


def answer(
    table: Table, request: Request, caller: Caller, wanted: int | None, approve: bool, world: World
) -> Table:
    """A second player's yes, any player's no, or the asker's change of mind."""
    table = table.without_requests(lambda each: each is request)
    if not approve and caller.device == request.device:
        return table
    is_for_the_laptop = is_trusted(table, request, caller) and not table.unlocked_seats(caller.device)
    seat = None if is_for_the_laptop else table.player(caller.device, wanted)
    if seat is not None and seat in table.away and not request.action.opens_secrets:
        raise Illegal("player_away", name=table.names[seat])
    if not approve:
        return table.with_outcome(request.device, declined=True)
    if seat is not None and not may_second(table, request, seat):
        raise Forbidden("needs_second_player") if seat == request.seat else Forbidden("needs_second_device")
    return enter(table, replace(entry_of(table.playing, request), at=world.now(), approved_by=seat), world)


def with_overdue(table: Table, world: World) -> Table:
    now = world.steady_now()
    while due := next((each for each in table.requests if each.holds_at and each.holds_at <= now), None):
        table = table.revised(requests=tuple(each for each in table.requests if each is not due))
        try:
            table = enter(table, replace(entry_of(table.playing, due), at=world.now()), world)
        except Refusal:  # as in a full log
            table = table.with_outcome(due.device, declined=False)
    return table
