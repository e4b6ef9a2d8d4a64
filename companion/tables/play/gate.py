"""Every action passes these checks: who sent it, is it too late, is it legal, does it need a second yes.

`act` takes a person's action, and `act_as_computer` a computer's. Both end in `enter`, which logs it.
"""

from dataclasses import replace
from typing import NamedTuple

from companion.games.entries import (
    Action,
    End,
    EnteredBy,
    Entry,
    Event,
    LastLap,
    Leave,
    MoreTime,
    OpenToGuests,
    Return,
)
from companion.games.protocol import Status
from companion.games.refusals import Forbidden, Illegal, Malformed, Refusal, Stale
from companion.tables.actions import TABLE_ACTIONS, Undo
from companion.tables.play import undoing
from companion.tables.play.playing_alone import has_played_alone
from companion.tables.table import Caller, FailedRequest, Request, Table, World
from companion.tables.timeline import MOST_ENTRIES, Line, Timeline, open_to_the_host

MINUTE, HOUR = 60_000, 3_600_000


class Command(NamedTuple):
    caller: Caller
    action: Action
    seat: int | None = None
    on_behalf_of: int | None = None
    prompt: int | None = None
    online: frozenset[str] = frozenset()  # the devices that are showing the table


def act(table: Table, command: Command, world: World) -> Table:
    entry = _with_leaving_checked(table, _entry_for(table, command, world))
    timeline, device = table.playing, command.caller.device
    if command.prompt is not None:
        _check_fresh(table, entry, command.prompt)
    if table.computers and entry.action.speaks_for(timeline.state) in table.computers:
        raise Forbidden("computers_seat")
    entry.action.check_new(timeline.state, entry)
    if isinstance(entry.action, MoreTime) and table.time_left is None and not timeline.status.over:
        raise Illegal("no_time_limit")
    is_correction = entry.action.correction and not (
        isinstance(entry.action, End) and may_end(timeline.status)
    )
    needs_yes = is_correction or _favours_its_sender(table, entry, device)
    if isinstance(entry.action, Undo):
        entry, needs_yes = _pinned(table, entry, entry.action, command.caller)
    if entry.action.opens_secrets and has_played_alone(table, device):
        return _ask(table, entry, device, world)
    if needs_yes and _has_someone_to_ask(table, entry, command, world):
        for earlier in table.requests if entry.action.asking_is_agreeing else ():
            if (
                earlier.action == entry.action
                and entry.seat is not None
                and may_second(table, earlier, entry.seat)
            ):
                agreed = entry_of(timeline, earlier)._replace(at=world.now(), approved_by=entry.seat)
                return enter(table.without_requests(earlier.__eq__), agreed, world)
        return _ask(table, entry, device, world)
    if needs_yes:  # one that was made while there still was someone to ask
        table = table.without_requests(lambda each: each.device == device and not each.wanted_name)
    return _throw_and_enter(table, entry, world)


def may_end(status: Status) -> bool:
    """Only a table that keeps the turns knows when its last lap is over, so one tap is enough there."""
    return status.timing.last_lap and not (status.keeps_turns or status.waiting)


def act_as_computer(table: Table, seat: int, action: Action, world: World) -> Table:
    """A computer plays its own seat, and nothing else: it neither undoes nor corrects."""
    if action.by_referee or action.correction or action.is_remark or action.type in TABLE_ACTIONS:
        raise Forbidden("referee_only")
    by: EnteredBy = "referee" if seat in table.away else None
    return _throw_and_enter(table, Entry(table.playing.next_number, seat, action, world.now(), by=by), world)


def _throw_and_enter(table: Table, entry: Entry, world: World) -> Table:
    thrown = entry.action.with_dice(world.draw)
    return enter(table, entry._replace(action=thrown, drawn=thrown is not entry.action), world)


def _check_fresh(table: Table, entry: Entry, prompt: int) -> None:
    """Where two people entered one move, the second is told who was first."""
    try:
        table.playing.check_fresh(entry, prompt)
    except Stale as refusal:
        first = table.playing.same_move_since(entry, prompt) if entry.action.in_the_open else None
        if first is None or first.by == "referee" or refusal.facts:  # facts say more than a name would
            raise
        by = first.maker
        raise Stale("stale", name=table.names[by] if isinstance(by, int) else None) from None


def _entry_for(table: Table, command: Command, world: World) -> Entry:
    action, other, caller = command.action, command.on_behalf_of, command.caller
    if isinstance(action, OpenToGuests):
        guest = table.guest_on(caller.device)
        action = action.model_copy(update={"guest": guest and guest.name})
        if guest:
            return Entry(table.playing.next_number, None, action, world.now())
    if (other is not None or open_to_the_host(action)) and table.hosted_by(caller):
        seat = table.seat_for(caller.device, command.seat)
    else:
        seat = table.player(caller.device, command.seat)
    if action.by_referee:
        raise Forbidden("referee_only")
    entry = Entry(table.playing.next_number, seat, action, world.now(), by="host" if seat is None else None)
    if other is None or other == seat:
        return entry
    if not action.in_the_open:
        raise Forbidden("not_in_the_open")
    if other not in range(len(table.seats)):
        raise Malformed("no_such_seat", field="for")
    if other in table.computers:
        raise Forbidden("computers_seat")
    return entry._replace(seat=other, by="host" if seat is None else seat)


def _with_leaving_checked(table: Table, entry: Entry) -> Entry:
    action = entry.action
    if isinstance(action, Leave) and action.player in table.computers:
        raise Forbidden("computers_seat")
    if isinstance(action, Leave) and action.player == entry.seat:
        return entry._replace(action=type(action)())
    is_a_move = not (action.correction or action.is_remark or isinstance(action, Return | Undo))
    if is_a_move and entry.seat in table.away and not table.playing.status.over:
        raise Illegal("player_away", name=table.names[entry.actor])
    return entry


def _has_someone_to_ask(table: Table, entry: Entry, command: Command, world: World) -> bool:
    others = table.people_there - {_asker(entry)}
    if isinstance(entry.action, Leave):
        # Those who have gone without a word must not be needed for the yes to go on without them.
        elsewhere = {seat for seat in others if table.seats[seat].device != command.caller.device}
        if elsewhere and command.online.isdisjoint(table.seats[seat].device for seat in elsewhere):
            return elsewhere != {entry.action.player} and not table.is_stalled(world.steady_now())
    action = entry.action
    changes_a_score = action.correction and not (
        action.fits_a_full_log or action.keeps_moving or action.asking_is_agreeing
    )
    return bool(others) or (changes_a_score and has_played_alone(table, command.caller.device))


def _asker(entry: Entry) -> int | None:
    return entry.maker if isinstance(entry.maker, int) else None


def _favours_its_sender(table: Table, entry: Entry, device: str) -> bool:
    return entry.by is not None and entry.action.beneficiary(table.playing.state) in table.seats_of(device)


def _pinned(table: Table, entry: Entry, undo: Undo, caller: Caller) -> tuple[Entry, bool]:
    """Names the entry to undo, so that a late yes cannot take back another. Also says if it needs a yes."""
    named = undo.entry
    last = undoing.meant_by(table, caller) if named is None else undoing.undoable(table, table.playing, named)
    if last is None:
        raise Illegal("nothing_to_undo")
    pinned = Undo(entry=last.step.entry.number) if named is None else undo
    seat = None if entry.seat is None else undoing.undoer(table, caller, entry.seat, last.step)
    return entry._replace(seat=seat, action=pinned), not undoing.at_once(table, caller, entry.seat, last)


def enter(table: Table, entry: Entry, world: World) -> Table:
    """Logs a legal entry, and then whatever the referee has to add."""
    before = table.playing
    after = with_referee(undoing.appended(table, before, entry), world)
    lapsed = [
        each
        for each in table.game_requests
        if not _still_stands(table, after, each) or _overtaken(each, entry)
    ]
    failed = tuple(FailedRequest(each.device, False) for each in lapsed)
    moved_at = table.moved_at if entry.action.is_remark else world.steady_now()
    table = replace(table, timeline=after, failed_requests=failed, moved_at=moved_at)
    return with_last_lap(table.without_requests(lapsed.__contains__), world)


def with_last_lap(table: Table, world: World) -> Table:
    """The referee calls it when the time is up, and again if an undo has taken it back."""
    if (
        table.time_left != 0
        or table.playing.status.timing.last_lap
        or table.playing.next_number > MOST_ENTRIES
    ):
        return table
    last_lap = table.game.actions[LastLap.type]()
    return enter(table, Entry(table.playing.next_number, None, last_lap, world.now(), by="referee"), world)


def with_referee(timeline: Timeline, world: World) -> Timeline:
    """Draws the lots that are due, and answers for those who have left."""
    while due := timeline.game.referee_action(timeline.state, world.draw):
        seat, action = due
        if seat is not None and timeline.next_number > MOST_ENTRIES:
            break
        by: EnteredBy = None if seat is None else "referee"
        timeline = timeline.append(Entry(timeline.next_number, seat, action, world.now(), seat is None, by))
    return timeline


def _overtaken(request: Request, entry: Entry) -> bool:
    """Its asker has left, or the player whom it would leave out has turned up."""
    if isinstance(entry.action, Leave):
        return request.seat == (entry.seat if entry.action.player is None else entry.action.player)
    missed = request.action.player if isinstance(request.action, Leave) else None
    return missed is not None and missed == _asker(entry)


def _ask(table: Table, entry: Entry, device: str, world: World) -> Table:
    timeline = table.playing
    undoing.appended(table, timeline, entry)  # what the rules would refuse is refused now, not after the yes
    if entry.seat is None and isinstance(entry.action, Undo):
        raise Forbidden("players_decide")
    asker = _asker(entry)
    other = None if entry.seat == asker else entry.seat
    wait = HOUR if entry.action.opens_secrets else MINUTE if entry.action.keeps_moving else None
    holds_at = wait and world.steady_now() + wait
    for earlier in table.requests:  # asking again must not start the wait anew
        if (earlier.device, earlier.action.type) == (
            device,
            entry.action.type,
        ) and entry.action.opens_secrets:
            holds_at = earlier.holds_at
    request = Request(
        table.version + 1, device, entry.action, asker, timeline.prompt, other, holds_at=holds_at
    )
    others = tuple(each for each in table.requests if each.wanted_name or each.seat != asker)
    return replace(table, requests=others).with_request(request)


def entry_of(timeline: Timeline, request: Request) -> Entry:
    asker: EnteredBy = "host" if request.seat is None else request.seat
    if request.on_behalf_of is not None:
        return Entry(timeline.next_number, request.on_behalf_of, request.action, by=asker)
    return Entry(timeline.next_number, request.seat, request.action, by="host" if asker == "host" else None)


class Preview(NamedTuple):
    event: Event | None  # what is asked for, without what would follow from it; None for an undo
    ends_game: bool
    undoes: Line | None


def preview(table: Table, timeline: Timeline, request: Request) -> Preview:
    entry = entry_of(timeline, request)
    timeline.check_fresh(entry, request.prompt)
    after = undoing.appended(table, timeline, entry)
    line = after.lines.pop()[0]
    ends_game = after.status.over and not timeline.status.over and not entry.action.confidential
    return Preview(line.events[0] if line.events else None, ends_game, line.undoes)


def _still_stands(table: Table, after: Timeline, request: Request) -> bool:
    """A request lapses when the game has changed so much that a yes would agree to something else."""

    if table.people_there - after.status.away <= {request.seat} and after.status.away > table.away:
        return False  # nobody is left to say yes, and asking again now holds at once

    def meaning(timeline: Timeline) -> tuple[object, ...]:
        ends_game = preview(table, timeline, request).ends_game
        return ends_game, request.action.overwrites(timeline.state)

    try:
        return meaning(table.playing) == meaning(after) or not request.lapses_on_change
    except Refusal:
        return False


def may_second(table: Table, request: Request, seat: int) -> bool:
    """The yes comes from another device, unless one device holds the seats of all who are there."""
    if request.action.opens_secrets:  # they are the words of those who have left, too
        holder = table.seats[seat]
        return seat != request.seat and (holder.device != request.device or holder.pin is not None)
    devices = {table.seats[each].device for each in table.people_there} - {None}
    is_another = seat in table.people_there and seat != request.seat
    return is_another and (table.seats[seat].device != request.device or len(devices) == 1)
