"""Which tips a device still wants. Its cookie lists those that it has read, or says "on" or "off"."""

from functools import lru_cache

from flask import request

from companion.tables.storage import archive
from companion.tables.table import Table

COOKIE = "companion_tips"


def in_cookie() -> list[str]:
    return request.cookies.get(COOKIE, "").split(".")


def tips_read(table: Table, device: str) -> frozenset[str] | None:
    """None if it gets none: it has switched them off, or has finished this game before."""
    read = in_cookie()
    if "off" in read or not ("on" in read or table.practice or _is_new(device, table.game.key, table.code)):
        return None
    return frozenset(read)


@lru_cache(4096)
def _is_new(device: str, game: str, _table: str) -> bool:
    """Asked once for each table, and not for every request."""
    return not archive.has_finished(device, game)
