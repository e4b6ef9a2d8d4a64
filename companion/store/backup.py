"""One consistent copy of the database, which a running server does not notice."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from companion.store.database import FILE_NAME, LOCK_FILE, UnusableDatabase

_MARK = b"TCbk"  # SQLite's application id
_ROLLBACK_JOURNAL = 1
_SERVERS_FILES = (f"{FILE_NAME}-wal", f"{FILE_NAME}-shm", LOCK_FILE)


def back_up(folder: Path, target: Path) -> None:
    """An earlier backup at `target` is replaced only by a whole new one."""
    source = folder / FILE_NAME
    if not source.is_file():
        raise UnusableDatabase(f"There is no database in {folder}. Give the server's --data-dir.")
    try:
        _check_replaceable(target)
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            copy = Path(scratch, FILE_NAME)
            copy.touch(mode=0o600)  # it holds the words of running games
            with closing(sqlite3.connect(source)) as connection:
                connection.execute("VACUUM INTO ?", (str(copy),))
            # This commit also flushes the copy to the disk.
            with closing(sqlite3.connect(copy)) as connection:
                connection.execute(f"PRAGMA application_id = {int.from_bytes(_MARK)}")
            copy.replace(target)
    except sqlite3.Error as error:
        raise UnusableDatabase(f"The database {source} cannot be copied: {error}.") from None
    except OSError as error:
        raise UnusableDatabase(f"{target} cannot be written: {error.strerror}.") from None


def _check_replaceable(target: Path) -> None:
    if target.name in _SERVERS_FILES or Path(f"{target}-wal").exists():
        raise UnusableDatabase(f"{target} is a server's own file. Choose another name.")
    if target.is_file():
        with target.open("rb") as earlier:
            header = earlier.read(72)
        # A backup that was restored still has the mark, but a server has switched it to a write-ahead log.
        if header and (header[68:] != _MARK or header[18] != _ROLLBACK_JOURNAL):
            raise UnusableDatabase(f"{target} exists, and is no earlier backup. Choose another name.")
