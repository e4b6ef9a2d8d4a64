"""A table in memory. Its changes are made one at a time, and nobody sees one before it is on disk."""

import threading
import time
from collections.abc import Callable

from sqlalchemy import Connection

from companion.games.refusals import Missing
from companion.tables.live import presence
from companion.tables.live.streams import Streams
from companion.tables.storage import persistence
from companion.tables.table import Table


class LiveTable:
    def __init__(
        self, table: Table, receipts: set[persistence.Receipt], on_change: Callable[["LiveTable"], None]
    ) -> None:
        self.table = table
        self.upcoming = table  # may be rendered ahead, but never sent: its commit can still fail
        self.streams = Streams()
        self.presence = presence.Presence(on_change=self.streams.wake)
        self.rendering = threading.Lock()  # viewers take turns, so that each finds what the others rendered
        self.decoding = threading.Lock()  # one photo of a table queues for the decoder, so tables take turns
        self.ticking = threading.Lock()  # for the two below, which `clock.py` keeps
        self.ticked_at: int | None = None
        self.unsaved_time = 0
        self.cannot_save = False  # a computer's move, of which no refusal would tell anyone
        self.erased = False
        self.pages_closed: set[str] = set()  # the devices whose last page has gone, and not come back
        self.phone_came = False
        self.host_heard_at = time.monotonic()
        self._receipts = receipts
        self._on_change = on_change
        self._lock = threading.Lock()

    @property
    def host_away(self) -> bool:
        silent = time.monotonic() - self.host_heard_at > presence.AWAY_AFTER_SECONDS
        return silent and self.table.host not in self.presence.devices

    def change(
        self,
        edit: Callable[[Table], Table],
        *,
        receipt: persistence.Receipt | None = None,
        also: Callable[[Connection, Table], object] | None = None,
    ) -> Table:
        """Saves and publishes `edit(table)`. `also` can write more in the same transaction.

        A request that has been carried out before is known by its receipt, and changes nothing.
        """
        asked_at = time.monotonic()
        with persistence.holding(self._lock, asked_at):
            if self.erased:
                raise Missing("no_table", deleted=True)
            before = self.table
            after = before if receipt in self._receipts else edit(before)
            if after is before:
                return before
            columns = persistence.changed_columns(before, after)
            with persistence.transaction(asked_at) as connection:
                persistence.save(connection, before, after, columns, receipt)
                if also:
                    also(connection, after)
                # Waiting for the disk takes as long as rendering the screens, so they overlap.
                self.upcoming = after
                self.streams.wake_one()
            if receipt:
                self._receipts.add(receipt)
            self.table, self.cannot_save = after, False
        self.streams.wake()
        self._on_change(self)
        return after

    def has_received(self, receipt: persistence.Receipt) -> bool:
        """It waits for a change that is being committed, which may be the one that is asked about."""
        with persistence.holding(self._lock, time.monotonic()):
            return receipt in self._receipts

    def erase(self) -> None:
        asked_at = time.monotonic()
        with persistence.holding(self._lock, asked_at):
            persistence.erase(self.table.code, asked_at)
            self.erased = True
        self.streams.wake()
