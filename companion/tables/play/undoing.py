"""What an undo takes back: a person's last step, with all that computers and the referee have done since.

Where the table keeps the turns, several people tap at once. There an undo can take back one step by itself.
"""

from typing import NamedTuple

from companion.games.entries import Entry
from companion.tables.actions import Undo
from companion.tables.table import Caller, Table
from companion.tables.timeline import UNDO_REACH, Line, Step, Timeline


class Undoable(NamedTuple):
    step: Step
    computer_steps: int  # on top of it, which go with it
    needs_yes: bool


def undoable(table: Table, timeline: Timeline, entry: int | None = None) -> Undoable | None:
    """The step of this entry if it can be undone alone, and otherwise the last."""
    last = _last(table, timeline)
    if last is None or timeline.status.keeps_turns:
        return last
    for step in timeline.undoable_steps:
        # The referee's verdict goes with its guess.
        takes_more = step is last.step and step.entry.action.gives_knowledge
        if step.entry.number == entry and step.entry.action.undone_alone and not takes_more:
            return Undoable(step, 0, step.undo_needs_yes)
    return last


def _last(table: Table, timeline: Timeline) -> Undoable | None:
    if timeline.status.final or table.rematch:
        return None
    computers, needs_yes = table.computers, False
    for depth, step in enumerate(reversed(timeline.steps)):
        needs_yes = needs_yes or step.undo_needs_yes
        if step.entry.seat not in computers and step.entry.by != "referee":
            return Undoable(step, depth, needs_yes)
    return None


def own_latest(table: Table, caller: Caller) -> Undoable | None:
    """The caller's own latest tap if that can be undone alone, and otherwise the last step."""
    timeline = table.playing
    for step in timeline.undoable_steps:
        if step.entry.by != "referee" and (
            is_own(table, caller, step.line) or not step.entry.action.undone_alone
        ):
            return undoable(table, timeline, step.entry.number)
    return undoable(table, timeline)


def meant_by(table: Table, caller: Caller) -> Undoable | None:
    """For an undo that names no entry. What needs a second yes is only meant if it is the last step."""
    own = own_latest(table, caller)
    return undoable(table, table.playing) if own and own.needs_yes else own


def is_own(table: Table, caller: Caller, line: Line) -> bool:
    """Whether it was entered on this device, for whichever seat."""
    return table.hosted_by(caller) if line.by == "host" else line.maker in table.seats_of(caller.device)


def is_a_slip(table: Table, caller: Caller, meant: Undoable) -> bool:
    """Whether it is this device's latest tap. If others have undone a later one, a finger may mean that."""
    since = (each for each in table.playing.lines.latest(UNDO_REACH) if each.number > meant.step.entry.number)
    for line in since:
        if line.undoes and is_own(table, caller, line.undoes) and not is_own(table, caller, line):
            return False
    return is_own(table, caller, meant.step.line) and not meant.computer_steps


def undoer(table: Table, caller: Caller, seat: int | None, step: Step) -> int | None:
    """Who undoes. In a game without secrets a shared device already shows the next player, but is meant
    to undo as the one who has just moved.
    """
    mover = step.entry.seat
    return mover if not table.game.has_secrets and mover in table.seats_of(caller.device) else seat


def at_once(table: Table, caller: Caller, seat: int | None, meant: Undoable) -> bool:
    if seat is not None and table.people_there <= {seat}:
        return True
    entered, seat = meant.step.entry, undoer(table, caller, seat, meant.step)
    any_on_device = entered.by == "host" or not table.playing.status.keeps_turns
    is_theirs = seat is not None and seat in (entered.seat, entered.by)
    return (is_theirs or (any_on_device and is_own(table, caller, meant.step.line))) and not meant.needs_yes


def appended(table: Table, timeline: Timeline, entry: Entry) -> Timeline:
    """Each computer step gets its own undo entry, so that a record replays without knowing of computers."""
    meant = undoable(table, timeline, entry.action.entry) if isinstance(entry.action, Undo) else None
    for _ in range(meant.computer_steps if meant else 0):
        timeline = timeline.append(entry._replace(number=timeline.next_number, action=Undo()))
    return timeline.append(entry._replace(number=timeline.next_number) if meant else entry)
