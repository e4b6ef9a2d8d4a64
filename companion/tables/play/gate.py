"""Every action passes these checks: who sent it, is it too late, is it legal, does it need a second yes.

`act` takes a person's action, and `act_as_computer` a computer's. Both end in `enter`, which logs it.
"""

from dataclasses import replace
from typing import NamedTuple

from companion.games.entries import Action, EnteredBy, Entry, Event
from companion.games.refusals import Illegal, Malformed, Refusal, Stale
from companion.tables.play import undoing
from companion.tables.play.actions import TABLE_ACTIONS, AddCaption, Undo
from companion.tables.play.timeline import Timeline, open_to_the_host
from companion.tables.refusals import Forbidden
from companion.tables.table import Caller, FailedRequest, Proposal, Table, World


class Command(NamedTuple):
    caller: Caller
    action: Action
    seat: int | None = None
    on_behalf_of: int | None = None
    prompt: int | None = None


def act(table: Table, command: Command, world: World) -> Table:
    entry = _entry_for(table, command, world)
    timeline, device = table.playing, command.caller.device
    if command.prompt is not None:
        _check_fresh(table, entry, command.prompt)
    if table.computers and timeline.game.answers_for(timeline.state, entry) in table.computers:
        raise Forbidden("computers_seat")
    if isinstance(entry.action, AddCaption):
        timeline.game.check_caption(timeline.state, timeline.remarks, entry.action.entry, entry.actor)
    needs_yes = entry.action.correction or _favours_its_sender(table, entry, device)
    if isinstance(entry.action, Undo):
        entry, needs_yes = _pinned(table, entry, entry.action, command.caller)
    if needs_yes and not (table.one_person and table.seats_of(device)):
        for earlier in table.proposals if entry.action.asking_is_agreeing else ():
            if (
                earlier.action == entry.action
                and entry.seat is not None
                and may_second(table, earlier, entry.seat)
            ):
                return answer_proposal(table, earlier, device, entry.seat, True, world)
        return _propose(table, entry, device)
    return _throw_and_enter(table, entry, world)


def act_as_computer(table: Table, seat: int, action: Action, world: World) -> Table:
    """A computer plays its own seat, and nothing else: it neither undoes nor corrects."""
    if action.by_referee or action.correction or isinstance(action, TABLE_ACTIONS):
        raise Forbidden("referee_only")
    return _throw_and_enter(table, Entry(table.playing.next_number, seat, action, world.now()), world)


def _throw_and_enter(table: Table, entry: Entry, world: World) -> Table:
    thrown = table.playing.game.roll(entry.action, world.draw)
    return enter(table, replace(entry, action=thrown, drawn=thrown is not entry.action), world)


def _check_fresh(table: Table, entry: Entry, prompt: int) -> None:
    """Where two people entered one move, the second is told who was first."""
    try:
        table.playing.check_fresh(entry, prompt)
    except Stale as refusal:
        first = table.playing.same_move_since(entry, prompt) if entry.action.in_the_open else None
        if first is None or refusal.facts:  # with facts, the game has said more than a name would
            raise
        by = first.actor if first.by is None else first.by
        raise Stale("stale", name=None if by == "host" else table.names[by]) from None


def _entry_for(table: Table, command: Command, world: World) -> Entry:
    action, other, caller = command.action, command.on_behalf_of, command.caller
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
    return replace(entry, seat=other, by="host" if seat is None else seat)


def _favours_its_sender(table: Table, entry: Entry, device: str) -> bool:
    return entry.by is not None and table.game.beneficiary(table.playing.state, entry) in table.seats_of(
        device
    )


def _pinned(table: Table, entry: Entry, undo: Undo, caller: Caller) -> tuple[Entry, bool]:
    """Names the entry to undo, so that a late yes cannot take back another. Also says if it needs a yes."""
    last = undoing.undoable(table, table.playing)
    if last is None:
        raise Illegal("nothing_to_undo")
    pinned = Undo(entry=last.step.entry.number) if undo.entry is None else undo
    seat = None if entry.seat is None else undoing.undoer(table, caller, entry.seat, last.step)
    return replace(entry, seat=seat, action=pinned), not undoing.at_once(table, caller, entry.seat, last)


def enter(table: Table, entry: Entry, world: World) -> Table:
    """Logs a legal entry, and then the referee's draw if one is due, as for who begins."""
    before = table.playing
    after = with_lot(undoing.appended(table, before, entry), world)
    kept = tuple(each for each in table.proposals if _still_stands(table, after, each))
    lapsed = (FailedRequest(each.device, declined=False) for each in table.proposals if each not in kept)
    table = replace(table, timeline=after, failed_requests=tuple(lapsed))
    return table if kept == table.proposals else table.revised(proposals=kept)


def with_lot(timeline: Timeline, world: World) -> Timeline:
    lot = timeline.game.lot(timeline.state, world.draw)
    return (
        timeline.append(Entry(timeline.next_number, None, lot, world.now(), drawn=True)) if lot else timeline
    )


def _propose(table: Table, entry: Entry, device: str) -> Table:
    timeline = table.playing
    undoing.appended(table, timeline, entry)  # what the rules would refuse is refused now, not after the yes
    if entry.seat is None and isinstance(entry.action, Undo):
        raise Forbidden("players_decide")
    asker = entry.seat if entry.by is None else None if entry.by == "host" else entry.by
    other = None if entry.seat == asker else entry.seat
    proposal = Proposal(table.version + 1, device, asker, entry.action, timeline.prompt, other)
    table = table.with_outcome(device, declined=None)
    return table.revised(proposals=(*(p for p in table.proposals if p.seat != asker), proposal))


def _entry_of(timeline: Timeline, proposal: Proposal) -> Entry:
    asker: EnteredBy = "host" if proposal.seat is None else proposal.seat
    if proposal.on_behalf_of is not None:
        return Entry(timeline.next_number, proposal.on_behalf_of, proposal.action, by=asker)
    return Entry(timeline.next_number, proposal.seat, proposal.action, by="host" if asker == "host" else None)


class Preview(NamedTuple):
    event: Event | None  # what is asked for, without what would follow from it; None for an undo
    ends_game: bool


def preview(table: Table, timeline: Timeline, proposal: Proposal) -> Preview:
    entry = _entry_of(timeline, proposal)
    timeline.check_fresh(entry, proposal.prompt)
    after = undoing.appended(table, timeline, entry)
    events = after.lines.pop()[0].events
    ends_game = after.status.over and not timeline.status.over and not entry.action.confidential
    return Preview(events[0] if events else None, ends_game)


def _still_stands(table: Table, after: Timeline, proposal: Proposal) -> bool:
    """A request lapses when the game has changed so much that a yes would agree to something else."""

    def meaning(timeline: Timeline) -> tuple[object, ...]:
        ends_game = preview(table, timeline, proposal).ends_game
        return ends_game, timeline.game.overwrites(timeline.state, _entry_of(timeline, proposal))

    try:
        return meaning(table.playing) == meaning(after) or not proposal.lapses_on_change
    except Refusal:
        return False


def may_second(table: Table, proposal: Proposal, seat: int) -> bool:
    """The yes comes from another device, unless one device holds every seat that is taken."""
    devices = {each.device for each in table.seats if each.device}
    return seat != proposal.seat and (table.seats[seat].device != proposal.device or len(devices) == 1)


def answer_proposal(
    table: Table, proposal: Proposal, device: str, wanted: int | None, approve: bool, world: World
) -> Table:
    """A second player's yes, any player's no, or the asker's change of mind."""
    table = table.revised(proposals=tuple(each for each in table.proposals if each is not proposal))
    if not approve and device == proposal.device:
        return table
    seat = table.player(device, wanted)
    if not approve:
        return table.with_outcome(proposal.device, declined=True)
    if not may_second(table, proposal, seat):
        raise Forbidden("needs_second_player") if seat == proposal.seat else Forbidden("needs_second_device")
    return enter(table, replace(_entry_of(table.playing, proposal), at=world.now(), approved_by=seat), world)
