"""All tables of one server, by code."""

import re
import secrets
import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from typing import Any
from weakref import WeakValueDictionary

from companion.games.parsing import Model
from companion.games.protocol import Game
from companion.games.refusals import Forbidden, Illegal, Missing, Refusal
from companion.games.text import fold
from companion.tables.live import clock
from companion.tables.live.computers import ComputerPlayers
from companion.tables.live.live_table import LiveTable
from companion.tables.live.streams import StreamLimit
from companion.tables.seating import covers, lobby
from companion.tables.storage import persistence
from companion.tables.table import Caller, Table, World

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no vowels, so no code spells a word
CODE_LENGTH = 5
TABLES_KEPT = 50


def code_in(typed: str) -> str:
    """Takes a code as people type it: in any case, with spaces or dashes."""
    return re.sub(r"[\W_]", "", fold(typed[:100])).upper()


class TableRegistry:
    def __init__(self, world: World, app_context: Callable[[], AbstractContextManager[object]]) -> None:
        self.world = world
        self._computers = ComputerPlayers(world, app_context)
        self.stream_limit = StreamLimit()
        # `_kept` holds the latest tables in memory. `_live` also finds an older one that is still in use.
        self._live: WeakValueDictionary[str, LiveTable] = WeakValueDictionary()
        self._kept: OrderedDict[str, LiveTable] = OrderedDict()
        self._lock = threading.Lock()
        self._loading: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()

    def find(self, typed: str) -> LiveTable:
        code = code_in(typed)
        live = self._live.get(code) or self._load(code)
        if live.erased:
            raise Missing("no_table", deleted=True)
        with self._lock:
            self._kept[code] = live
            self._kept.move_to_end(code)
            if len(self._kept) > TABLES_KEPT:
                self._kept.popitem(last=False)
        return live

    def _lock_for(self, code: str) -> "threading.Lock":
        """Replaying a long game takes seconds, and only those who want that table should wait."""
        with self._lock:
            return self._loading.setdefault(code, threading.Lock())

    def _load(self, code: str) -> LiveTable:
        with self._lock_for(code):
            if live := self._live.get(code):
                return live
            stored = persistence.load(code)
            if stored is None:
                raise Missing("no_table", deleted=persistence.was_deleted(code))
            table, receipts = stored
            latest = table.timeline.entries.latest(1) if table.timeline else ()
            ago = max(self.world.now() - ((latest and latest[0].at) or table.created_at), 0)
            table = replace(table, moved_at=self.world.steady_now() - ago)
            live = self._live[code] = LiveTable(table, receipts, on_change=self._notice)
            self._computers.notice(live)
            clock.start(live, self.world)
            return live

    def _notice(self, live: LiveTable) -> None:
        self._computers.notice(live)
        clock.start(live, self.world)
        table = live.table
        next_game = None if table.timeline and table.timeline.status.public else table.game.key
        earlier = self._live.get(table.previous) if table.previous else None
        if earlier and earlier.table.rematch == table.code and earlier.table.next_game != next_game:
            with suppress(Refusal):  # it only names the next game, and is tried again at the next change
                earlier.change(lambda old: replace(old, next_game=next_game))

    def open_table(self, game: Game[Any, Any], settings: Model, host: str) -> Table:
        game.check_settings(settings, None)
        return self._store(self._new_table(game, settings, host))

    def open_practice(
        self, game: Game[Any, Any], settings: Model, caller: Caller, name: str, language: str
    ) -> Table:
        """A game against computers, which has begun."""
        assert game.practice
        table = self._new_table(game, settings, caller.device).revised(practice=True)
        table = lobby.join(table, caller.device, name, another=False)
        for level in game.practice.opponents:
            table = lobby.add_computer(table, caller, None, level, language)
        return self._store(lobby.begin(table, self.world))

    def _store(self, table: Table) -> Table:
        with persistence.transaction() as connection:
            persistence.save_new(connection, table)
        return table

    def rematch(
        self, live: LiveTable, caller: Caller, game: Game[Any, Any], settings: Model, *, in_lobby: bool
    ) -> str:
        """The code of a new game with the same seats. Whoever asks second gets the same one."""
        opened: list[Table] = []

        def point_to_new_table(old: Table) -> Table:
            if not old.knows(caller):
                raise Forbidden("no_seat")
            if old.rematch and persistence.exists(old.rematch):
                return old
            if game is not old.public.game and old.computers and not game.practice:
                raise Illegal("no_computers")
            new = self._new_table(game, settings, old.host)
            new = lobby.seated_again(new, old, caller, without_the_absent=in_lobby)
            opened.append(new if in_lobby else lobby.begin(new, self.world))
            return covers.lock(old, caller.device).revised(
                rematch=new.code, next_game=game.key, requests=old.seat_requests
            )

        table = live.change(point_to_new_table, also=lambda db, _: persistence.save_new(db, opened[0]))
        assert table.rematch
        return table.rematch

    def lock_seats(self, device: str) -> None:
        """At every table in use, for a device that has left their pages."""
        with self._lock:
            own = [each for each in self._kept.values() if each.table.seats_of(device)]
        for live in own:
            with suppress(Refusal):  # a table that cannot be saved must not close the home page
                live.change(lambda table: covers.lock(table, device))

    def seats_present(self, code: str) -> list[int]:
        live = self._live.get(code)
        seats = enumerate(live.table.seats) if live else ()
        return [number for number, seat in seats if live and seat.device in live.presence.devices]

    def devices_present(self) -> int:
        """At all tables together."""
        with self._lock:
            watched = [each.presence for each in self._kept.values() if each.presence.has_anyone]
        return len({device for each in watched for device in each.devices})

    def delete(self, code: str) -> None:
        """It needs no replay, so a damaged game can be deleted too."""
        for later in persistence.games_after(code):  # they remember its words, so that computers avoid them
            with self._lock_for(later):
                if not (live := self._live.get(later)):
                    persistence.forget_recent_words(later)
            if live and not live.erased:
                live.change(lambda table: table.revised(recent_words=()) if table.recent_words else table)
        with self._lock_for(code):
            if live := self._live.get(code):
                live.erase()
            else:
                persistence.erase(code, time.monotonic())
        for earlier in persistence.games_before(code):
            with self._lock_for(earlier):
                live = self._live.get(earlier)
            if live:
                live.change(
                    lambda table: (
                        table.revised(rematch=None, next_game=None) if table.rematch == code else table
                    )
                )

    def _new_table(self, game: Game[Any, Any], settings: Model, host: str) -> Table:
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            if code not in self._live and not persistence.exists(code) and not persistence.was_deleted(code):
                return Table(code, game, settings, host, self.world.now(), settings_by=host)
