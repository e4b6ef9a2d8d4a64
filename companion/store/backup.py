"""One consistent copy of the database, which a running server does not notice."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from companion.store.database import FILE_NAME, UnusableDatabase

_SQLITE_HEADER = b"SQLite format 3\0"


def back_up(folder: Path, target: Path) -> None:
    """An earlier backup at `target` is replaced only by a whole new one."""
    source = folder / FILE_NAME
    if not source.is_file():
        raise UnusableDatabase(f"There is no database in {folder}. Give the server's --data-dir.")
    try:
        _check_replaceable(target, source)
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            copy = Path(scratch, FILE_NAME)
            copy.touch(mode=0o600)  # it holds the words of running games
            with closing(sqlite3.connect(source)) as connection:
                connection.execute("VACUUM INTO ?", (str(copy),))
            with copy.open("r+b") as written:
                os.fsync(written.fileno())
            copy.replace(target)
    except sqlite3.Error as error:
        raise UnusableDatabase(f"The database {source} cannot be copied: {error}.") from None
    except OSError as error:
        raise UnusableDatabase(f"{target} cannot be written: {error.strerror}.") from None


def _check_replaceable(target: Path, source: Path) -> None:
    if target.parent == source.parent and target.name.startswith(FILE_NAME):
        raise UnusableDatabase(f"{target} is the server's own file. Choose another name.")
    if target.is_file():
        with target.open("rb") as earlier:
            if earlier.read(len(_SQLITE_HEADER)) not in (_SQLITE_HEADER, b""):
                raise UnusableDatabase(f"{target} exists, and is no earlier backup. Choose another name.")
