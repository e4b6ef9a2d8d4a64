"""Whether a device gets tips. Its cookie says "on" or "off", if it has chosen."""

from functools import lru_cache

from flask import request

from companion.tables.storage import archive
from companion.tables.table import Table

COOKIE = "companion_tips"


def wants_tips(table: Table, device: str) -> bool:
    """Unless it has chosen, it gets them until it has finished this game once."""
    chosen = request.cookies.get(COOKIE, "").split(".")  # an older cookie also lists the tips that were read
    return "off" not in chosen and (
        "on" in chosen or table.practice or _is_new(device, table.game.key, table.code)
    )


@lru_cache(4096)
def _is_new(device: str, game: str, _table: str) -> bool:
    """Asked once for each table, and not for every request."""
    return not archive.has_finished(device, game)
