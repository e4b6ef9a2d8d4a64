"""A table in memory. Changes pass one at a time: decide, commit, and only then publish."""

import threading
import time
from collections.abc import Callable

from sqlalchemy import Connection

from companion.tables.live import presence
from companion.tables.live.streams import Streams
from companion.tables.refusals import NoTable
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
        self.erased = False
        self.guest_came = False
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
        decide: Callable[[Table], Table],
        *,
        receipt: persistence.Receipt | None = None,
        also: Callable[[Connection, Table], object] | None = None,
    ) -> Table:
        """`also` writes more in the same transaction. A known receipt means a repeat: nothing happens."""
        asked_at = time.monotonic()
        with persistence.holding(self._lock, asked_at):
            if self.erased:
                raise NoTable(deleted=True)
            before = self.table
            after = before if receipt in self._receipts else decide(before)
            if after is before:
                return before
            with persistence.transaction(asked_at) as connection:
                persistence.save(connection, before, after, receipt)
                if also:
                    also(connection, after)
                # Waiting for the disk takes as long as rendering the screens, so they overlap.
                self.upcoming = after
                self.streams.wake()
            if receipt:
                self._receipts.add(receipt)
            self.table = after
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
