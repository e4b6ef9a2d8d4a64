"""What all of a table's sections share, such as the players' colours. Templates read it as `style()`.

Jinja's imported macros see none of their caller's values, so this is set around a rendering.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache

from companion.games.computers import Level
from companion.screens.catalog import SCREENS
from companion.tables.table import COLOURS, Table
from companion.web.incoming.language import current_language


@dataclass(frozen=True, eq=False)
class TableStyle:
    """It is part of every section's cache key, so equal ones are one object, which is quick to compare."""

    language: str
    colours: tuple[int, ...] = tuple(range(len(COLOURS)))  # by seat, and then the free ones
    wording: str = ""  # which variant of a game's sentences is used, such as that for pen and paper
    levels: tuple[Level | None, ...] = ()  # by seat; None for a person
    away: frozenset[int] = frozenset()  # the seats whose players have left
    for_child: bool = False
    names: tuple[str, ...] = ()
    game: str | None = None

    @staticmethod
    @lru_cache(64)  # every screen of a table asks for it
    def of(table: Table, language: str, for_child: bool = False) -> "TableStyle":
        taken = table.colours
        free = [each for each in range(len(COLOURS)) if each not in taken]
        levels = tuple(seat.level for seat in table.seats) if table.computers else ()
        wording = SCREENS[table.game.key].wording(table.settings)
        return _shared(
            language, (*taken, *free), wording, levels, table.away, for_child, table.names, table.game.key
        )


_shared = lru_cache(256)(TableStyle)
_in_use: ContextVar[TableStyle | None] = ContextVar("style", default=None)


@contextmanager
def styled(chosen: TableStyle) -> Iterator[None]:
    token = _in_use.set(chosen)
    try:
        yield
    finally:
        _in_use.reset(token)


def style() -> TableStyle:
    return _in_use.get() or TableStyle(current_language())
