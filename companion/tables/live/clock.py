"""A table's time limit, and its requests that hold by themselves.

Each request moves the clock on, and an open page sends one every few seconds.
"""

from contextlib import suppress
from dataclasses import replace

from companion.games.refusals import Unsaved
from companion.tables import requests
from companion.tables.live.live_table import LiveTable
from companion.tables.play import gate
from companion.tables.table import Table, World

SAVED_EVERY_MILLISECONDS = 10_000
SHORT_PAUSE_MILLISECONDS = 120_000  # it counts, though every phone was locked
SHORT_PAUSE_WITHOUT_TURNS = 1_200_000  # there the phones lie face down for most of the game


def tick(live: LiveTable, world: World) -> None:
    """Call it before the request counts as a sign of life, since it asks who was there until now."""
    left, now = live.table.time_left, world.steady_now()
    if any(each.holds_at and each.holds_at <= now for each in live.table.requests):
        with suppress(Unsaved):  # it is tried again at the next request
            live.change(lambda table: requests.with_overdue(table, world))
    keeps_turns = not left or live.table.playing.status.keeps_turns
    short_pause = SHORT_PAUSE_MILLISECONDS if keeps_turns else SHORT_PAUSE_WITHOUT_TURNS
    with live.ticking:
        passed, live.ticked_at = max(now - (live.ticked_at or now), 0), now if left else None
        if passed <= short_pause or live.presence.has_anyone:
            live.unsaved_time += passed
        if not left or live.unsaved_time < min(left, SAVED_EVERY_MILLISECONDS):
            return
        used, live.unsaved_time = live.unsaved_time, 0

    def with_time_used(table: Table) -> Table:
        moved_on = replace(table, time_used=table.time_used + min(used, table.time_left or 0))
        return gate.with_last_lap(moved_on, world)

    with suppress(Unsaved):  # the table gains a few seconds, and can still be looked at
        live.change(with_time_used)


def start(live: LiveTable, world: World) -> None:
    """After a change that may have set the clock going, such as the start or ten more minutes."""
    if live.ticked_at is None and live.table.time_left:
        live.ticked_at = world.steady_now()
