"""A table in memory. Changes pass one at a time: decide, commit, and only then publish."""

import threading
import time
from collections.abc import Callable

from sqlalchemy import Connection

from companion.tables import audience, storage
from companion.tables.refusals import NoTable
from companion.tables.table import Table


class Room:
    def __init__(self, table: Table, receipts: set[storage.Receipt]) -> None:
        self.table = table
        self.upcoming = table  # may be drawn ahead, but never sent: its commit can still fail
        self.audience = audience.Audience()
        self.erased = False
        self.host_heard_at = time.monotonic()
        self._receipts = receipts
        self._lock = threading.Lock()

    @property
    def host_away(self) -> bool:
        silent = time.monotonic() - self.host_heard_at > audience.AWAY_AFTER_SECONDS
        return silent and self.table.host not in self.audience.present

    def change(
        self,
        decide: Callable[[Table], Table],
        *,
        receipt: storage.Receipt | None = None,
        also: Callable[[Connection, Table], object] | None = None,
    ) -> Table:
        """`also` writes more in the same transaction. A known receipt means a repeat: nothing happens."""
        asked_at = time.monotonic()
        with storage.holding(self._lock, asked_at):
            if self.erased:
                raise NoTable(deleted=True)
            before = self.table
            after = before if receipt in self._receipts else decide(before)
            if after is before:
                return before
            with storage.transaction(asked_at) as connection:
                storage.save(connection, before, after, receipt)
                if also:
                    also(connection, after)
                # Waiting for the disk takes as long as drawing the screens, so they overlap.
                self.upcoming = after
                self.audience.wake()
            if receipt:
                self._receipts.add(receipt)
            self.table = after
        self.audience.wake()
        return after

    def erase(self) -> None:
        asked_at = time.monotonic()
        with storage.holding(self._lock, asked_at):
            storage.erase(self.table.code, asked_at)
            self.erased = True
        self.audience.wake()
