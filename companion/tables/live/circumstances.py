"""What a screen depends on beside the table: who is looking, and how much time has passed."""

from typing import Literal, NamedTuple

from companion.tables.live.live_table import LiveTable
from companion.tables.table import Table

IDLE_MILLISECONDS = 30_000
FIRST_PHONE_MILLISECONDS = 60_000

Arrival = Literal["arrived", "overdue"] | None  # whether another phone has reached the lobby


class Circumstances(NamedTuple):
    present: frozenset[str] = frozenset()
    idle: bool = False
    host_away: bool = False
    arrival: Arrival = None
    stalled: bool = False
    cannot_save: bool = False


def circumstances(live: LiveTable, table: Table, now: int) -> Circumstances:
    since = table.timeline.status.held_since if table.timeline else None
    return Circumstances(
        present=live.presence.devices.intersection(seat.device for seat in table.seats),
        idle=since is not None and now - since >= IDLE_MILLISECONDS,
        host_away=table.timeline is None and live.host_away,
        arrival=None if table.timeline else _arrival(live, table, now),
        stalled=table.timeline is not None and table.is_stalled(now),
        cannot_save=live.cannot_save,
    )


def _arrival(live: LiveTable, table: Table, now: int) -> Arrival:
    if live.phone_came or any(seat.device not in (None, table.host) for seat in table.seats):
        return "arrived"
    needs_nobody = len(table.seats) >= table.game.player_counts[0] and not any(s.invite for s in table.seats)
    return "overdue" if now - table.created_at >= FIRST_PHONE_MILLISECONDS and not needs_nobody else None
