"""The one gate for actions: who is this, is it stale, is it legal, does it need a second yes."""

from dataclasses import replace
from typing import NamedTuple

from companion.games.entries import Action, Entry, Event
from companion.games.refusals import Illegal, Malformed, Refusal
from companion.tables.actions import Undo
from companion.tables.refusals import Forbidden
from companion.tables.table import Proposal, Table, World
from companion.tables.timeline import Step, Timeline


class Command(NamedTuple):
    device: str
    action: Action
    seat: int | None = None
    on_behalf_of: int | None = None
    prompt: int | None = None


def act(table: Table, command: Command, world: World) -> Table:
    entry = _entry_for(table, command, world)
    timeline = table.playing
    if command.prompt is not None:
        timeline.check_fresh(entry, command.prompt)
    needs_yes = entry.action.correction
    if isinstance(entry.action, Undo):
        entry, step = _pinned(table, entry, entry.action)
        needs_yes = not undoes_at_once(step, entry.seat, is_host=command.device == table.host)
    if needs_yes:
        return _propose(table, entry)
    thrown = timeline.game.roll(entry.action, world.draw)
    return enter(table, replace(entry, action=thrown, drawn=thrown is not entry.action), world)


def _entry_for(table: Table, command: Command, world: World) -> Entry:
    action, other = command.action, command.on_behalf_of
    seat = table.seat_for(command.device, command.seat)
    if seat is None and not (
        command.device == table.host and (other is not None or isinstance(action, Undo))
    ):
        raise Forbidden("no_seat")
    if action.by_referee:
        raise Forbidden("referee_only")
    entry = Entry(table.playing.next_number, seat, action, world.now(), by="host" if seat is None else None)
    if other is None or other == seat:
        return entry
    if not action.in_the_open:
        raise Forbidden("not_in_the_open")
    if other not in range(len(table.seats)):
        raise Malformed("no_such_seat", field="for")
    return replace(entry, seat=other, by="host" if seat is None else seat)


def _pinned(table: Table, entry: Entry, undo: Undo) -> tuple[Entry, Step]:
    """An undo names its target, so that a late yes cannot take back something else."""
    step = table.playing.last_step
    if step is None or table.rematch:
        raise Illegal("nothing_to_undo")
    return replace(entry, action=Undo(entry=step.entry.number) if undo.entry is None else undo), step


def undoes_at_once(step: Step, seat: int | None, *, is_host: bool) -> bool:
    entered = step.entry
    own = (seat is not None and seat in (entered.seat, entered.by)) or (is_host and entered.by == "host")
    return own and not step.weighty


def enter(table: Table, entry: Entry, world: World) -> Table:
    """Append a legal entry, and the referee's lot if it calls for one."""
    timeline = with_lot(table.playing.append(entry), world)
    table = replace(table, timeline=timeline)
    standing = tuple(each for each in table.proposals if _still_stands(timeline, each))
    return table if standing == table.proposals else table.revised(proposals=standing)


def with_lot(timeline: Timeline, world: World) -> Timeline:
    lot = timeline.game.lot(timeline.state, world.draw)
    return (
        timeline.append(Entry(timeline.next_number, None, lot, world.now(), drawn=True)) if lot else timeline
    )


def _propose(table: Table, entry: Entry) -> Table:
    timeline = table.playing
    timeline.append(entry)  # what the rules would refuse is refused now, not after the yes
    if entry.seat is None:
        raise Forbidden("players_decide")
    proposal = Proposal(table.version + 1, entry.seat, entry.action, timeline.prompt)
    return table.revised(proposals=(*(p for p in table.proposals if p.seat != entry.seat), proposal))


def preview(timeline: Timeline, proposal: Proposal) -> Event | None:
    """What a correction asks for, without what would follow from it. None for an undo."""
    entry = Entry(timeline.next_number, proposal.seat, proposal.action)
    timeline.check_fresh(entry, proposal.prompt)
    events = timeline.append(entry).lines.pop()[0].events
    return events[0] if events else None


def _still_stands(timeline: Timeline, proposal: Proposal) -> bool:
    try:
        preview(timeline, proposal)
    except Refusal:
        return False
    return True


def decide(table: Table, proposal: Proposal, seat: int, approve: bool, world: World) -> Table:
    """A second player's yes, or anyone's no."""
    table = table.revised(proposals=tuple(each for each in table.proposals if each is not proposal))
    if not approve:
        return table
    if seat == proposal.seat:
        raise Forbidden("needs_second_player")
    entry = Entry(table.playing.next_number, proposal.seat, proposal.action, world.now(), approved_by=seat)
    return enter(table, entry, world)
