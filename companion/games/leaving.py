"""What every game checks when a player leaves or returns."""

from collections.abc import Sequence, Set

from companion.games.entries import Entry, Leave
from companion.games.refusals import Illegal


def leaver(entry: Entry, action: Leave, names: Sequence[str], away: Set[int]) -> int:
    seat = entry.actor if action.player is None else action.player
    if seat >= len(names):
        raise Illegal("no_such_seat")
    if seat in away:
        raise Illegal("player_away", name=names[seat])
    return seat


def returner(entry: Entry, away: Set[int]) -> int:
    if entry.actor not in away:
        raise Illegal("not_away")
    return entry.actor
