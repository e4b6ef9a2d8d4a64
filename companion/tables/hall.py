"""All tables of one server, by code."""

import re
import secrets
import threading
import time
from collections import OrderedDict
from typing import Any
from weakref import WeakValueDictionary

from companion.games.parsing import Model
from companion.games.protocol import Game
from companion.games.text import fold
from companion.tables import lobby, storage
from companion.tables.audience import Switchboard
from companion.tables.refusals import NoSeat, NoTable
from companion.tables.room import Room
from companion.tables.table import Caller, Table, World

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no vowels, so no code spells a word
CODE_LENGTH = 5
ROOMS_KEPT = 100


def code_in(typed: str) -> str:
    """Takes a code as people type it: in any case, with spaces or dashes."""
    return re.sub(r"[\W_]", "", fold(typed[:100])).upper()


class Hall:
    def __init__(self, world: World) -> None:
        self.world = world
        self.switchboard = Switchboard()
        # A room that anyone still uses stays the only one for its code, even once it is no longer kept.
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._kept: OrderedDict[str, Room] = OrderedDict()
        self._lock = threading.Lock()
        self._loading = threading.Lock()

    def room(self, typed: str) -> Room:
        code = code_in(typed)
        room = self._rooms.get(code) or self._load(code)
        if room.erased:
            raise NoTable(deleted=True)
        with self._lock:
            self._kept[code] = room
            self._kept.move_to_end(code)
            if len(self._kept) > ROOMS_KEPT:
                self._kept.popitem(last=False)
        return room

    def _load(self, code: str) -> Room:
        with self._loading:
            if room := self._rooms.get(code):
                return room
            stored = storage.load(code)
            if stored is None:
                raise NoTable(deleted=storage.was_deleted(code))
            room = self._rooms[code] = Room(*stored)
            return room

    def open_table(self, game: Game[Any], settings: Model, host: str) -> Table:
        table = self._new_table(game, settings, host)
        with storage.transaction() as connection:
            storage.save(connection, None, table)
        return table

    def rematch(self, room: Room, caller: Caller, game: Game[Any], settings: Model) -> str:
        """The code of a new game with the same seats. Whoever asks second gets the same one."""
        opened: list[Table] = []

        def point_to_new_table(old: Table) -> Table:
            if not old.knows(caller):
                raise NoSeat()
            if old.rematch and storage.exists(old.rematch):
                return old
            chosen = old.settings if game is old.public.game else settings
            new = self._new_table(game, chosen, old.host).revised(
                seats=old.seats, address=old.address, host_has_played=old.host_has_played
            )
            opened.append(lobby.begin(new, self.world))
            return old.revised(rematch=new.code, proposals=())

        table = room.change(point_to_new_table, also=lambda db, _: storage.save(db, None, opened[0]))
        assert table.rematch
        return table.rematch

    def seats_present(self, code: str) -> list[int]:
        room = self._rooms.get(code)
        seats = enumerate(room.table.seats) if room else ()
        return [number for number, seat in seats if room and seat.device in room.audience.present]

    def delete(self, code: str) -> None:
        """It needs no replay, so a damaged game can be deleted too."""
        with self._loading:
            if room := self._rooms.get(code):
                room.erase()
            else:
                storage.erase(code, time.monotonic())
            earlier = [self._rooms.get(each) for each in storage.games_before(code)]
        for room in filter(None, earlier):
            room.change(lambda table: table.revised(rematch=None) if table.rematch == code else table)

    def _new_table(self, game: Game[Any], settings: Model, host: str) -> Table:
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            if code not in self._rooms and not storage.exists(code) and not storage.was_deleted(code):
                return Table(code, game, settings, host, self.world.now())
