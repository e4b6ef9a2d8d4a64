"""Asks the computer players after each change, on threads of their own and outside any table's lock."""

import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from weakref import WeakKeyDictionary

from companion.games.computers import USUAL_PACE, Mind
from companion.games.entries import Action
from companion.games.refusals import Unsaved
from companion.tables.crashes import log_crash
from companion.tables.live.live_table import LiveTable
from companion.tables.play import gate
from companion.tables.table import Table, World

THINKING_SECONDS = 0.35  # so that a move, with what follows the search, takes at most 0.4
RETRY_SECONDS = 2.0
MOST_RETRIES = 8  # after a crash, each waits twice as long as the one before


class ComputerPlayers:
    def __init__(self, world: World, app_context: Callable[[], AbstractContextManager[object]]) -> None:
        self._world, self._app_context = world, app_context
        # Tables with a hard computer queue up apart, so that their long searches hold up no other game.
        self._queues: dict[bool, dict[LiveTable, float]] = {False: {}, True: {}}
        self._noticed: WeakKeyDictionary[LiveTable, int] = WeakKeyDictionary()  # the length of its log
        self._crashes: WeakKeyDictionary[LiveTable, int] = WeakKeyDictionary()  # since its last entry
        self._changed = threading.Condition()
        self._working: set[bool] = set()  # the queues that have a thread

    def notice(self, live: LiveTable) -> None:
        """A table has changed, or has just been loaded."""
        if not live.table.played_by_computer:  # most tables need not wait for the lock that all share
            return
        with self._changed:
            table = live.table
            if not table.timeline or table.timeline.status.over:
                return
            if self._noticed.get(live) != len(table.timeline.entries):
                self._noticed[live], self._crashes[live] = len(table.timeline.entries), 0
                self._schedule(live, getattr(table.settings, "pace", USUAL_PACE) / 1000)

    def _schedule(self, live: LiveTable, seconds: float) -> None:
        with self._changed:
            hard = _is_hard(live)
            self._queues[hard][live] = time.monotonic() + seconds
            self._changed.notify_all()
            if hard not in self._working:
                self._working.add(hard)
                threading.Thread(
                    target=self._work, args=(hard,), name="computer players", daemon=True
                ).start()

    def _next(self, hard: bool) -> tuple[LiveTable, Table] | None:
        due = self._queues[hard]
        with self._changed:
            while due:
                live = min(due, key=due.__getitem__)
                if (wait := due[live] - time.monotonic()) > 0:
                    self._changed.wait(wait)
                    continue
                del due[live]
                table = live.table
                if len(table.playing.entries) == self._noticed[live]:  # if not, `notice` is about to come
                    return live, table
            self._working.remove(hard)
            return None

    def _work(self, hard: bool) -> None:
        while job := self._next(hard):
            live, table = job
            try:
                with self._app_context():
                    self._play(live, table)
            except Unsaved:
                live.cannot_save = True
                live.streams.wake()
                self._schedule(live, RETRY_SECONDS)
            except Exception as error:
                if not live.erased:
                    log_crash(error)
                    self._retry(live)

    def _retry(self, live: LiveTable) -> None:
        with self._changed:
            if live not in self._queues[_is_hard(live)] and self._crashes[live] < MOST_RETRIES:
                self._schedule(live, RETRY_SECONDS * 2 ** self._crashes[live])
                self._crashes[live] += 1

    def _play(self, live: LiveTable, seen: Table) -> None:
        if chosen := next_action(seen, self._world):
            live.change(
                lambda table: (
                    gate.act_as_computer(table, *chosen, self._world)
                    if table.timeline is seen.timeline
                    else table
                )
            )


def _is_hard(live: LiveTable) -> bool:
    return any(seat.level == "hard" for seat in live.table.seats)


def next_action(table: Table, world: World) -> tuple[int, Action] | None:
    """The first computer that wants to act, with its action. Those that are waited for are asked last."""
    timeline, computers = table.playing, table.played_by_computer
    if table.away and not table.people_there:  # the game waits until someone is back
        return None
    deadline = time.monotonic() + THINKING_SECONDS

    def has_time() -> bool:
        time.sleep(0)  # hands the interpreter to any request that waits for it
        return time.monotonic() < deadline

    sealed = (each.word for each in table.riddles.values() if each.word and each.owner in computers)
    used_words = (*sealed, *table.recent_words)
    for number in sorted(computers, key=lambda each: (each in timeline.status.waiting, each)):
        seat = table.seats[number]
        level = seat.level or table.game.stand_in
        if level is None or (number in table.away and number not in timeline.status.waiting):
            continue
        mind = Mind(
            number, level, world.draw, seat.language or "en", computers, has_time, used_words, not seat.level
        )
        view = timeline.view(number)
        if action := table.game.computer_action(view, mind):
            return number, action
    return None
