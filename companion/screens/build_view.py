"""Builds a `PageView`: what one device may see of a table, as one seat."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile

from companion.screens.page_view import (
    ClaimView,
    Cover,
    FeedLine,
    HandoverView,
    PageAddress,
    PageView,
    ProposalView,
    SeatView,
    UndoOffer,
)
from companion.tables import requests
from companion.tables.live.circumstances import Circumstances
from companion.tables.pictures import figures
from companion.tables.play import gate, undoing
from companion.tables.play.undoing import Undoable
from companion.tables.seating import claims, covers, guests, lobby
from companion.tables.table import Caller, Handover, Request, Table
from companion.tables.timeline import Line

FEED_LENGTH = 3


@lru_cache(64)  # all screens of a table ask for it after each change
def _public_view(table: Table, now: Circumstances) -> PageView:
    moves = {each.name: _handover(table, each) for each in table.handovers}
    seats = (
        SeatView(
            number,
            s.name,
            s.colour,
            s.level,
            offline=not s.level and s.device not in now.present,
            claimed=bool(s.device or s.level),
            handover=moves.get(s.name),
        )
        for number, s in enumerate(table.seats)
    )
    by_device = dict.fromkeys(table.seats_of(each.device) for each in table.seats if each.device)
    view = PageView(
        now=now,
        game=table.game.key,
        settings=table.settings,
        player_counts=table.game.player_counts,
        has_secrets=table.game.has_secrets,
        practice=table.practice,
        names=table.names,
        seats=tuple(seats),
        computers=table.computers,
        alone=len(table.seats) - len(table.computers) == 1,
        shared=tuple(each for each in by_device if len(each) > 1),
        guests=guests.scores(table),
        photos=figures.pictures(table),
        is_rematch=table.previous is not None,
        rematch=table.rematch,
        next_game=table.next_game,
        here=PageAddress(table.code),
    )
    if table.timeline is None:
        return view
    status, lines = table.timeline.status, table.timeline.lines.latest(FEED_LENGTH)
    return view._replace(
        status=status,
        waiting=status.waiting if status.answering is None else (status.answering,),
        away=status.away,
        feed=feed(lines),
        just_moved=tuple(takewhile(lambda line: any(e.kind == "new_phone" for e in line.events), lines)),
        minutes_left=table.time_left and math.ceil(table.time_left / 60_000),
        entered_by_others=table.timeline.entered_by_others,
        may_be_renamed=table.may_be_renamed,
    )


def view_of(
    table: Table,
    caller: Caller,
    seat: int | None,
    now: Circumstances,
    here: PageAddress,
    *,
    behind_cover: int | None = None,
) -> PageView:
    device, timeline, public = caller.device, table.timeline, _public_view(table, now)
    assert seat is None or table.seats[seat].device == device
    yours, is_host = table.seats_of(device), table.hosted_by(caller)
    view = public._replace(
        here=here,
        you=seat,
        yours=yours,
        game_view=timeline and timeline.view(seat),
        guest=None if here.as_screen else table.guest_on(device),
        host=is_host,
        may_start=not timeline and lobby.may_start(table, caller, host_away=now.host_away),
        may_enter=is_host or bool(table.unlocked_seats(device)),
        cover=None if behind_cover is None else _cover(table, behind_cover),
        has_pin=seat is not None and table.seats[seat].pin is not None,
        undo=_undo_offer(table, caller, seat, undoing.meant_by(table, caller)) if timeline else None,
        removed=device in table.removed and not yours,
    )
    if is_host:
        seats = tuple(each._replace(invite=table.seats[each.seat].invite) for each in view.seats)
        view = view._replace(seats=seats, removed_guests=tuple(each.name for each in table.removed_guests))
    if not (table.requests or table.failed_requests or table.handovers or table.removed_guests):
        return view
    return view._replace(
        proposals=tuple(_proposal(table, each, caller, now) for each in table.game_requests),
        claims=tuple(_claim(table, each, caller, now.present) for each in table.seat_requests),
        failed_request=next((each for each in table.failed_requests if each.device == device), None),
        seats_lost=tuple(_handover(table, each) for each in claims.seats_lost(table, device)),
        is_removed_guest=any(each.device == device for each in table.removed_guests),
    )


def _cover(table: Table, number: int) -> Cover:
    seat = table.seats[number]
    return Cover(number, seat.pin is not None, covers.PIN_TRIES - seat.wrong_pins)


def _handover(table: Table, each: Handover) -> HandoverView:
    return HandoverView(table.names.index(each.name), each.asked_by, each.approved_by, each.trusted)


def _claim(table: Table, each: Request, caller: Caller, present: frozenset[str]) -> ClaimView:
    name, yours = each.wanted_name or "", each.device == caller.device
    if name not in table.names:
        may_approve = guests.may_approve(table, each, caller, present)
        return ClaimView(each.number, name, yours, "you" if may_approve else "old_phone")
    number = table.names.index(name)
    return ClaimView(
        each.number,
        name,
        yours,
        claims.waits_for(table, each, caller, present),
        seat=number,
        asked_by=claims.asker(table, each),
        approvals_missing=claims.approvals_missing(table, each) * claims.witnesses_suffice(table, each),
        hosts_seat=next(iter(table.seats_of(table.host)), None),
        has_pin=table.seats[number].pin is not None,
        pin_forgotten=table.seats[number].device == each.device,
    )


def _proposal(table: Table, each: Request, caller: Caller, now: Circumstances) -> ProposalView:
    device = caller.device
    event, ends_game, undoes = gate.preview(table, table.playing, each)
    return ProposalView(
        number=each.number,
        seat=None if each.action.anonymous and each.device != device else each.seat,
        anonymous=each.action.anonymous,
        type=each.action.type,
        event=event,
        ends_game=ends_game,
        undoes=undoes,
        yours=each.device == device,
        may_approve=tuple(
            seat for seat in table.unlocked_seats(device) if gate.may_second(table, each, seat)
        ),
        on_behalf_of=each.on_behalf_of,
        opens_secrets=each.action.opens_secrets,
        is_trusted=requests.is_trusted(table, each, caller),
        holds_in=dict(now.countdowns).get(each.number),
    )


def undo_choices(table: Table, caller: Caller, seat: int | None) -> tuple[UndoOffer, ...]:
    """The last step, and this device's own if that is another and needs a second yes."""
    if table.timeline is None:
        return ()
    last, own = undoing.undoable(table, table.timeline), undoing.own_latest(table, caller)
    choices = (last, own) if own and last and own.needs_yes and own.step is not last.step else (last,)
    return tuple(filter(None, (_undo_offer(table, caller, seat, each) for each in choices)))


def _undo_offer(table: Table, caller: Caller, seat: int | None, meant: Undoable | None) -> UndoOffer | None:
    if meant is None:
        return None
    at_once = undoing.at_once(table, caller, seat, meant)
    is_a_slip = at_once and undoing.is_a_slip(table, caller, meant)
    return UndoOffer(meant.step.line, at_once, is_a_slip) if at_once or seat is not None else None


def feed(lines: Sequence[Line]) -> tuple[FeedLine, ...]:
    undone = {line.undoes for line in lines}
    return tuple(FeedLine(line, line in undone) for line in lines)
