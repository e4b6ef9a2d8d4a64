"""What a screen depends on beside the table: who is looking, and how much time has passed."""

import math
from typing import Literal, NamedTuple

from companion.tables.live.live_table import LiveTable
from companion.tables.table import Table

FIRST_PHONE_MILLISECONDS = 60_000

Arrival = Literal["arrived", "overdue"] | None  # whether another phone has reached the lobby


class Circumstances(NamedTuple):
    present: frozenset[str] = frozenset()
    host_away: bool = False
    arrival: Arrival = None
    stalled: bool = False  # nothing has been entered for a while
    cannot_save: bool = False
    countdowns: tuple[tuple[int, int], ...] = ()  # the seconds until a request holds by itself, by its number


def circumstances(live: LiveTable, table: Table, now: int) -> Circumstances:
    return Circumstances(
        present=live.presence.devices.intersection(
            each.device for people in (table.seats, table.guests) for each in people
        ),
        host_away=table.timeline is None and live.host_away,
        arrival=None if table.timeline else _arrival(live, table, now),
        stalled=table.timeline is not None and table.is_stalled(now),
        cannot_save=live.cannot_save,
        countdowns=tuple(
            (each.number, _rounded_up(each.holds_at - now)) for each in table.requests if each.holds_at
        ),
    )


def _arrival(live: LiveTable, table: Table, now: int) -> Arrival:
    if live.phone_came or any(seat.device not in (None, table.host) for seat in table.seats):
        return "arrived"
    needs_nobody = len(table.seats) >= table.game.player_counts[0] and not any(s.invite for s in table.seats)
    return "overdue" if now - table.moved_at >= FIRST_PHONE_MILLISECONDS and not needs_nobody else None


def _rounded_up(milliseconds: int) -> int:
    """In steps, since each new value is sent to every screen."""
    step = 60 if milliseconds > 60_000 else 5
    return max(math.ceil(milliseconds / 1000 / step), 1) * step
