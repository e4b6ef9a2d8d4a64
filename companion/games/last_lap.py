"""Ending on time. The rules know of a last lap and of added minutes, but the table keeps the clock."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from pydantic import Field

from companion.games.refusals import Illegal

Minutes = Annotated[int, Field(ge=5, le=240)]
MORE_MINUTES = 10


class Timing(NamedTuple):
    last_lap: bool = False
    added_minutes: int = 0

    def with_last_lap(self) -> "Timing":
        if self.last_lap:
            raise Illegal("already_last_lap")
        return self._replace(last_lap=True)

    def with_more_time(self) -> "Timing":
        return Timing(False, self.added_minutes + MORE_MINUTES)


NO_LAST_LAP = Timing()


def completes_lap(mover: int, following: int, first: int, players: int) -> bool:
    """Whether the turn passes the seat that began, on its way from one player to the next."""
    return (following - first) % players <= (mover - first) % players


def last_in_lap(seats: Iterable[int], first: int | None, players: int) -> int | None:
    return None if first is None else max(seats, key=lambda seat: (seat - first) % players, default=None)
