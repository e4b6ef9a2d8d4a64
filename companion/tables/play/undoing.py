"""What an undo takes back: a person's last step, with all that computers and the referee have done since."""

from dataclasses import replace
from typing import NamedTuple

from companion.games.entries import Entry
from companion.tables.play.actions import Undo
from companion.tables.play.timeline import Step, Timeline
from companion.tables.table import Caller, Table


class Undoable(NamedTuple):
    step: Step
    computer_steps: int  # on top of it
    needs_yes: bool


def undoable(table: Table, timeline: Timeline) -> Undoable | None:
    if timeline.status.final or table.rematch:
        return None
    computers, needs_yes = table.computers, False
    for depth, step in enumerate(reversed(timeline.steps)):
        needs_yes = needs_yes or step.undo_needs_yes
        if step.entry.seat not in computers and step.entry.by != "referee":
            return Undoable(step, depth, needs_yes)
    return None


def undoer(table: Table, caller: Caller, seat: int | None, step: Step) -> int | None:
    """Who undoes. In a game without secrets a shared device already shows the next player, but is meant
    to undo as the one who has just moved.
    """
    mover = step.entry.seat
    return mover if not table.game.has_secrets and mover in table.seats_of(caller.device) else seat


def at_once(table: Table, caller: Caller, seat: int | None, last: Undoable) -> bool:
    if seat is not None and table.people_there <= {seat}:
        return True
    entered, seat = last.step.entry, undoer(table, caller, seat, last.step)
    as_host = table.hosted_by(caller) and entered.by == "host"
    return (as_host or (seat is not None and seat in (entered.seat, entered.by))) and not last.needs_yes


def appended(table: Table, timeline: Timeline, entry: Entry) -> Timeline:
    """Each computer step gets its own undo entry, so that a record replays without knowing of computers."""
    last = undoable(table, timeline) if isinstance(entry.action, Undo) else None
    for _ in range(last.computer_steps if last else 0):
        timeline = timeline.append(replace(entry, number=timeline.next_number, action=Undo()))
    return timeline.append(replace(entry, number=timeline.next_number) if last else entry)
