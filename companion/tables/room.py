"""A table in memory. Changes pass one at a time: decide, commit, and only then publish."""

import threading
from collections.abc import Callable

from sqlalchemy import Connection

from companion.tables import storage
from companion.tables.audience import Audience
from companion.tables.refusals import Missing
from companion.tables.table import Table


class Room:
    def __init__(self, table: Table, receipts: set[storage.Receipt]) -> None:
        self.table = table
        self.upcoming = table  # may be drawn ahead, but never sent: its commit can still fail
        self.audience = Audience()
        self.erased = False
        self._receipts = receipts
        self._lock = threading.Lock()

    def change(
        self,
        decide: Callable[[Table], Table],
        *,
        receipt: storage.Receipt | None = None,
        also: Callable[[Connection, Table], object] | None = None,
    ) -> Table:
        """`also` writes more in the same transaction. A known receipt means a repeat: nothing happens."""
        with self._lock:
            if self.erased:
                raise Missing("no_table")
            before = self.table
            after = before if receipt in self._receipts else decide(before)
            if after is before:
                return before
            with storage.transaction() as connection:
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
        with self._lock:
            with storage.transaction() as connection:
                storage.erase(connection, self.table.code)
            self.erased = True
        self.audience.wake()
