"""One consistent copy of the database, which a running server does not notice, and the way back from it."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock
from flask import Flask

from companion.store import database
from companion.store.database import FILE_NAME, LOCK_FILE, LOG_FILES, RUN_FILE
from companion.store.errors import CannotProceed

_MARK = b"TCbk"  # SQLite's application id
_SCRATCH = "unfinished-backup-"
_SCRATCH_NOTE, _BACKUP_LOCK = "backup.unfinished", "backup.lock"
_SERVERS_FILES = (*LOG_FILES, RUN_FILE, LOCK_FILE, _SCRATCH_NOTE, _BACKUP_LOCK)


def back_up(folder: Path, target: Path) -> None:
    """An earlier backup at `target` is replaced only by a whole new one."""
    source = folder / FILE_NAME
    if not source.is_file():
        raise CannotProceed(f"There is no database in {folder}. Give the server's --data-dir.")
    try:
        _check_replaceable(target)
        with FileLock(folder / _BACKUP_LOCK), _scratch_folder(folder, target.parent) as scratch:
            _copy(source, scratch / FILE_NAME).replace(target)
    except OSError as error:
        raise CannotProceed(f"{target} cannot be written: {error.strerror}.") from None


def _copy(source: Path, copy: Path) -> Path:
    copy.touch(mode=0o600)  # it holds the words of running games
    try:
        with closing(sqlite3.connect(source)) as connection:
            connection.execute("VACUUM INTO ?", (str(copy),))
        # This commit also flushes the copy to the disk.
        with closing(sqlite3.connect(copy)) as connection:
            connection.execute(f"PRAGMA application_id = {int.from_bytes(_MARK)}")
    except sqlite3.Error as error:
        if database.ran_out_of_space(error, copy.parent):
            raise CannotProceed(database.full_disk(copy.parent.parent)) from None
        raise CannotProceed(f"The database {source} cannot be copied: {error}.") from None
    return copy


@contextmanager
def _scratch_folder(folder: Path, parent: Path) -> Iterator[Path]:
    """A backup that is killed leaves this behind, with secret words. So a note tells the next one of it."""
    note = folder / _SCRATCH_NOTE
    if note.is_file() and (left_behind := Path(note.read_text("utf-8"))).name.startswith(_SCRATCH):
        shutil.rmtree(left_behind, ignore_errors=True)
    with ExitStack() as cleanup:
        cleanup.callback(note.unlink, missing_ok=True)
        scratch = cleanup.enter_context(tempfile.TemporaryDirectory(prefix=_SCRATCH, dir=parent))
        with suppress(OSError):  # a full disk is a good reason to make a backup
            note.write_text(scratch, "utf-8")
        yield Path(scratch)


def _check_replaceable(target: Path) -> None:
    if target.name in _SERVERS_FILES or Path(f"{target}-wal").exists():
        raise CannotProceed(f"{target} is a server's own file. Choose another name.")
    if target.is_file():
        with target.open("rb") as earlier:
            header = earlier.read(72)
        # A backup that was restored still has the mark, but a server has switched it to a write-ahead log.
        if header and (header[68:] != _MARK or header[18] != database.ROLLBACK_JOURNAL):
            raise CannotProceed(f"{target} exists, and is no earlier backup. Choose another name.")


def dated(name: str) -> str:
    return f"{name} {datetime.now():%Y-%m-%d %H.%M.%S}"


class Restored(NamedTuple):
    games: int
    aside: Path | None  # the folder into which the earlier games were moved


def restore(backup: Path, folder: Path) -> Restored:
    """The caller keeps servers out meanwhile."""
    if (backup / FILE_NAME).is_file():  # such as a folder into which earlier games were moved
        backup /= FILE_NAME
    if backup == folder / FILE_NAME or backup.is_dir():
        raise CannotProceed(f"{backup} is no backup. Choose one backup file.")
    try:
        with FileLock(folder / _BACKUP_LOCK), _scratch_folder(folder, folder) as scratch:
            if Path(f"{backup}-wal").exists():  # then the file alone lacks the latest moves
                database.check_log_belongs(backup.parent)
                _copy(backup, scratch / FILE_NAME)
            else:
                shutil.copyfile(backup, scratch / FILE_NAME)
            games = _check_backup(scratch, backup)
            aside = _move_aside(folder)
            (scratch / FILE_NAME).replace(folder / FILE_NAME)
    except OSError as error:
        raise CannotProceed(f"{backup} cannot be restored: {error.strerror}.") from None
    return Restored(games, aside)


def _check_backup(scratch: Path, backup: Path) -> int:
    """Counts its games. The copy is opened as a server would, which also brings an older one up to date."""
    try:
        with closing(sqlite3.connect(scratch / FILE_NAME)) as connection:
            games = len(
                connection.execute("SELECT code, version_num FROM game_table, alembic_version").fetchall()
            )
            if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("some of its pages are damaged")
    except sqlite3.Error as error:
        raise CannotProceed(f"{backup} is damaged, or is not a backup of the companion ({error}).") from None
    if not games:
        raise CannotProceed(
            f"{backup} holds no game, so nothing was restored. "
            f"A copy of {FILE_NAME} may need its -wal file beside it."
        )
    app = Flask(__name__)
    try:
        database.open_database(app, scratch)
    except CannotProceed as error:
        raise CannotProceed(str(error).replace(str(scratch / FILE_NAME), str(backup))) from None
    finally:
        database.close_database(app)
    return games


def _move_aside(folder: Path) -> Path | None:
    """The secret key stays, so that the owner's browser is still known."""
    present = [folder / name for name in (FILE_NAME, *LOG_FILES, RUN_FILE) if (folder / name).exists()]
    if not present:
        return None
    aside = Path(tempfile.mkdtemp(prefix=dated("before restoring") + " ", dir=folder))
    for each in present:
        each.rename(aside / each.name)
    return aside
