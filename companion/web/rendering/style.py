"""What colours and words a whole table's screens, so that no section's model has to carry it."""

from typing import NamedTuple

from flask import g

from companion.games.computers import Level
from companion.screens.catalog import SCREENS
from companion.tables.table import COLOURS, Table
from companion.web.incoming.language import current_language


class Look(NamedTuple):
    language: str
    colours: tuple[int, ...] = tuple(range(len(COLOURS)))  # by seat; then the free ones
    wording: str = ""  # one of the game's own choosing
    levels: tuple[Level | None, ...] = ()  # by seat; None for a person


def use_look_of(table: Table) -> Look:
    """Templates that are rendered from now on, in this request, get it from `look()`."""
    free = (each for each in range(len(COLOURS)) if each not in table.colours)
    wording = SCREENS[table.game.key].wording(table.settings)
    levels = tuple(seat.level for seat in table.seats) if table.computers else ()
    g.look = chosen = Look(current_language(), (*table.colours, *free), wording, levels)
    return chosen


def look() -> Look:
    chosen: Look | None = g.get("look")
    return chosen or Look(current_language())
