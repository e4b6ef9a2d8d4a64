"""Asks the computer players after each change, on threads of their own and outside any table's lock."""

import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager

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
        self._quick, self._hard = threading.Lock(), threading.Lock()

    def notice(self, live: LiveTable) -> None:
        """A table has changed, or has just been loaded."""
        table = live.table
        if table.played_by_computer and table.timeline and not table.timeline.status.over:
            pace = getattr(table.settings, "pace", USUAL_PACE)
            self._play_in(pace / 1000, live, len(table.timeline.entries))

    def _play_in(self, seconds: float, live: LiveTable, entries: int, crashes: int = 0) -> None:
        timer = threading.Timer(seconds, self._try_to_play, (live, entries, crashes))
        timer.daemon = True
        timer.start()

    def _try_to_play(self, live: LiveTable, entries: int, crashes: int) -> None:
        is_hard = any(seat.level == "hard" for seat in live.table.seats)
        try:
            with self._hard if is_hard else self._quick, self._app_context():
                self._play(live, entries)
        except Unsaved:
            live.cannot_save = True
            live.streams.wake()
            self._play_in(RETRY_SECONDS, live, entries)
        except Exception as error:
            if not live.erased:
                log_crash(error)
                if crashes < MOST_RETRIES:
                    self._play_in(RETRY_SECONDS * 2**crashes, live, entries, crashes + 1)

    def _play(self, live: LiveTable, entries: int) -> None:
        """A log that has grown meanwhile has a timer of its own."""
        seen = live.table
        if len(seen.playing.entries) == entries and (chosen := next_action(seen, self._world)):
            live.change(
                lambda table: (
                    gate.act_as_computer(table, *chosen, self._world)
                    if table.timeline is seen.timeline
                    else table
                )
            )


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
        level = seat.level or table.game.substitute
        if level is None or (number in table.away and number not in timeline.status.waiting):
            continue
        mind = Mind(
            number, level, world.draw, seat.language or "en", computers, has_time, used_words, not seat.level
        )
        view = timeline.view(number)
        if action := table.game.computer_action(view, mind):
            return number, action
    return None
