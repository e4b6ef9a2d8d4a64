"""Moving a seat to another device. That opens its secrets, so one other player's yes is not enough."""

from collections.abc import Sequence, Set
from typing import Literal

from companion.games.entries import Entry
from companion.games.refusals import Forbidden, Illegal, TooMany
from companion.tables.actions import NewPhone, TakeSeat
from companion.tables.play.gate import enter
from companion.tables.seating import covers, guests
from companion.tables.table import Caller, Handover, Request, Table, World, choose_seat

MOST_CLAIMS = 8
HANDOVERS_KEPT = 40
WITNESSES_NEEDED = 2

Role = Literal["old phone", "owner", "host", "player"]
ClaimWait = Literal["you", "pin", "old_phone", "private_window", "host", "laptop", "player", "any_player"]


def claim(table: Table, device: str, names: Sequence[str]) -> Table:
    for name in names:
        number = table.seat_named(name)
        if guest := table.guest_named(name):
            guests.check_may_join(table, device)
            name = guest.name
        elif number is None:
            raise Illegal("no_such_seat")
        elif number in table.computers:
            raise Forbidden("computers_seat")
        else:
            name = table.names[number]
        if guest and guest.device == device:
            continue
        asked = any((each.device, each.wanted_name) == (device, name) for each in table.requests)
        if asked or number in table.unlocked_seats(device):  # a locked one is asked for when its PIN is lost
            continue
        if len(table.seat_requests) >= MOST_CLAIMS:
            raise TooMany("too_many_claims")
        table = table.with_request(Request(table.version + 1, device, TakeSeat(name=name)))
    return table


def _seat(table: Table, wanted: Request) -> int:
    return table.names.index(wanted.wanted_name)


def asker(table: Table, wanted: Request) -> int | None:
    """A seat that the asking device holds already."""
    return next((seat for seat in table.seats_of(wanted.device) if seat != _seat(table, wanted)), None)


def _holder_is_present(table: Table, wanted: Request, present: Set[str]) -> bool:
    """A device that has lost a seat's PIN asks itself, so it cannot be waited for."""
    old = table.seats[_seat(table, wanted)].device
    return old in present and old != wanted.device


def _witnesses(table: Table, wanted: Request) -> dict[str, frozenset[str]]:
    """The devices whose yes counts, each with those that may be in the same hand and so count as one."""
    old, asking = table.seats[_seat(table, wanted)].device, _same_hand(table, wanted.device)
    devices = {seat.device for seat in table.seats if seat.device and seat.device != old} - asking
    return {each: _same_hand(table, each) for each in devices if _has_a_say(table, each)}


def _same_hand(table: Table, device: str) -> frozenset[str]:
    """The devices that a seat has passed between, such as a phone and its own private tab."""
    linked = {device}
    for _ in table.seats:
        for seat in table.seats:
            if seat.device and not linked.isdisjoint(held_by := {seat.device, *seat.earlier_devices}):
                linked |= held_by
    return frozenset(linked)


def _has_a_say(table: Table, device: str) -> bool:
    return not table.away.issuperset(table.unlocked_seats(device))


def _yet_to_agree(table: Table, wanted: Request) -> set[str]:
    witnesses = _witnesses(table, wanted)
    agreed = {witnesses.get(each) for each in wanted.approvals}
    return {device for device, hand in witnesses.items() if hand not in agreed}


def approvals_missing(table: Table, wanted: Request) -> int:
    agreed = {hand for device, hand in _witnesses(table, wanted).items() if device in wanted.approvals}
    return WITNESSES_NEEDED - len(agreed)


def witnesses_suffice(table: Table, wanted: Request) -> bool:
    return len(set(_witnesses(table, wanted).values())) >= WITNESSES_NEEDED


def needs_a_player(table: Table, wanted: Request) -> bool:
    """Anyone can reach the laptop, so its yes alone gives no seat to a rival's phone."""
    number = _seat(table, wanted)
    old = table.seats[number].device
    if not table.game.has_secrets or old is None or (old == wanted.device and not _witnesses(table, wanted)):
        return False
    # Seats that shared the old device may follow each other.
    held = (table.seats[seat] for seat in table.seats_of(wanted.device) if seat != number)
    return any(old == wanted.device or old not in seat.earlier_devices for seat in held)


def _has_players_yes(table: Table, wanted: Request) -> bool:
    """Beside the laptop's, which may have a seat itself."""
    players = [each for each in wanted.approvals if each in _witnesses(table, wanted)]
    return bool(players) and len(wanted.approvals) > 1


def _host_decides(table: Table, wanted: Request) -> bool:
    """The host gives away a seat that nobody has taken yet, and any other only if they are no rival."""
    is_rival = bool(table.seats_of(table.host)) or table.host_has_played
    return wanted.device != table.host and (table.seats[_seat(table, wanted)].device is None or not is_rival)


def _enough_alone(table: Table, wanted: Request, caller: Caller, present: Set[str]) -> Role | None:
    """The role in which this caller's yes moves the seat by itself, unless it `needs_a_player`."""
    number = _seat(table, wanted)
    if caller.device == wanted.device:
        return None
    if number in table.unlocked_seats(caller.device):  # or its neighbour could get round the PIN
        return "old phone"
    if _holder_is_present(table, wanted, present):
        return None
    if caller.owner:
        return "owner"
    if caller.device == table.host and _host_decides(table, wanted):
        return "host"
    return "player" if _has_a_say(table, caller.device) and not table.game.has_secrets else None


def waits_for(table: Table, wanted: Request, caller: Caller, present: Set[str]) -> ClaimWait:
    """Whose yes is missing, as this caller is told."""
    has_a_role = _enough_alone(table, wanted, caller, present) is not None
    has_agreed = wanted.trusted and caller.device in wanted.approvals
    if caller.device in _yet_to_agree(table, wanted) or (has_a_role and not has_agreed):
        return "you"
    seat, is_own = table.seats[_seat(table, wanted)], caller.device == wanted.device
    if seat.locked and seat.device == caller.device and not is_own:
        return "pin"
    if _holder_is_present(table, wanted, present):
        return "old_phone"
    if is_own and caller.owner:
        return "private_window"
    if wanted.trusted:
        return "player"
    return (
        "any_player" if not table.game.has_secrets else "host" if _host_decides(table, wanted) else "laptop"
    )


def may_refuse(table: Table, wanted: Request, caller: Caller) -> bool:
    own = table.seats_of(caller.device)
    return table.hosted_by(caller) or _seat(table, wanted) in own or not table.away.issuperset(own)


def approve(table: Table, wanted: Request, caller: Caller, present: Set[str], world: World) -> Table:
    role = _enough_alone(table, wanted, caller, present)
    if role is None and caller.device not in _witnesses(table, wanted):
        raise _why_not(table, wanted, caller, present)
    agreed = wanted._replace(approvals=tuple(dict.fromkeys((*wanted.approvals, caller.device))))
    if (role == "host" or role == "owner") and needs_a_player(table, wanted):
        agreed, role = agreed._replace(trusted=role), None
    if role is None and _has_players_yes(table, agreed) and not _holder_is_present(table, wanted, present):
        role = agreed.trusted
    if role is None and approvals_missing(table, agreed) > 0:
        return table.with_request_as(wanted, agreed)
    return _hand_over(table, agreed, role, world)


def _why_not(table: Table, wanted: Request, caller: Caller, present: Set[str]) -> Forbidden:
    if caller.device != wanted.device:
        if _seat(table, wanted) in table.seats_of(caller.device):
            return Forbidden("pin_needed")
        if table.hosted_by(caller) and _holder_is_present(table, wanted, present):
            return Forbidden("old_phone_is_here", name=wanted.wanted_name)
    return Forbidden("not_yours_to_approve")


def _hand_over(table: Table, wanted: Request, role: Role | None, world: World) -> Table:
    number = _seat(table, wanted)
    old = table.seats[number].device
    trusted = role if role == "host" or role == "owner" else None
    asked_by = asker(table, wanted)
    approvers = tuple(
        _likely_holder(table, device, number) for device in wanted.approvals if table.seats_of(device)
    )
    outrun = {each.device for each in table.requests if each.action == wanted.action} - {wanted.device}
    news = Handover(
        table.names[number],
        old,
        None if asked_by is None else table.names[asked_by],
        tuple(table.names[seat] for seat in approvers),
        trusted,
        acknowledged=old == wanted.device,
    )
    table = _move_seat(table, wanted)
    table = table.revised(handovers=(*table.handovers, news)[-HANDOVERS_KEPT:])
    if table.timeline:
        action = NewPhone(player=number, asked_by=asked_by, trusted=trusted)
        entry = Entry(table.timeline.next_number, None, action, world.now(), approved_by=approvers)
        table = enter(table, entry, world)
    for device in outrun:
        table = table.with_outcome(device, declined=False)
    return table


def _likely_holder(table: Table, device: str, claimed: int) -> int:
    """The player who is most likely to hold this device."""
    opened = covers.open_seat(table, device) if covers.in_use(table) else None
    seat = choose_seat(table.seats_of(device), opened, claimed)
    assert seat is not None
    return seat


def _move_seat(table: Table, wanted: Request) -> Table:
    number = _seat(table, wanted)
    seat = table.seats[number]
    kept = tuple(each for each in table.requests if each.action != wanted.action and each.seat != number)
    from_the_host = seat.device == table.host
    host_is_gone = from_the_host and table.seats_of(table.host) == (number,)
    with_hosting = seat.carries_hosting or host_is_gone
    shared = table.seats_of(wanted.device) or any(
        each.wanted_name and each.device == wanted.device for each in kept
    )
    if seat.device == wanted.device:  # it was asked for because its PIN is forgotten
        seat = seat._replace(pin=None, wrong_pins=0)
    moved = seat._replace(
        device=wanted.device,
        invite=None,
        covered=bool(shared or seat.pin),
        carries_hosting=with_hosting,
        earlier_devices=tuple(dict.fromkeys(filter(None, (*seat.earlier_devices, seat.device)))),
    )
    return (
        table.without_guest(wanted.device)
        .with_seat(number, moved)
        .revised(
            requests=kept,
            host=wanted.device if with_hosting else table.host,
            host_has_played=table.host_has_played or from_the_host,
        )
    )


def seats_lost(table: Table, device: str) -> tuple[Handover, ...]:
    """The seats that have left this device, for as long as it has not acknowledged them or got them back."""
    own = {table.names[seat] for seat in table.seats_of(device)}
    latest = {each.name: each for each in table.handovers if each.old_device == device}
    return tuple(each for each in latest.values() if not each.acknowledged and each.name not in own)


def acknowledge(table: Table, device: str) -> Table:
    if not seats_lost(table, device):
        return table
    seen = (
        each._replace(acknowledged=True) if each.old_device == device else each for each in table.handovers
    )
    return table.revised(handovers=tuple(seen))
