"""Opens the database for durable writes, and brings it up to date."""

import logging
import secrets
import shutil
import sqlite3
import threading
import time
from contextlib import suppress
from pathlib import Path

from alembic import command
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from flask import Flask
from flask_migrate import Migrate
from sqlalchemy import URL, Connection, Engine, event
from sqlalchemy.exc import DatabaseError, OperationalError

from companion.store.errors import CannotProceed
from companion.store.models import db

FILE_NAME = "companion.sqlite"
SECRET_KEY_FILE = "secret_key"
LOCK_FILE = "server.lock"
LOG_FILES = (f"{FILE_NAME}-wal", f"{FILE_NAME}-shm")
RUN_FILE = f"{FILE_NAME}-run"  # the number of the server's run that wrote the -wal file
ROLLBACK_JOURNAL = 1  # byte 18 of a database that no server has opened since it was copied
LOCK_WAIT_SECONDS = 1.5
QUIET_SECONDS = 2.0
_MIGRATIONS = Path(__file__).parent / "migrations"
_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "fullfsync=ON",  # macOS otherwise leaves a commit in the drive's cache
    "foreign_keys=ON",
    "secure_delete=ON",
)
_ADVICE = "Restore a backup, or begin afresh in another data folder."
_LEAST_FREE_BYTES = 1 << 20

_log = logging.getLogger(__name__)


def open_database(app: Flask, folder: Path) -> None:
    path = folder / FILE_NAME
    _check_not_emptied(path)
    check_log_belongs(folder)
    is_new = not path.exists()
    app.config["SQLALCHEMY_DATABASE_URI"] = URL.create("sqlite", database=str(path))
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {
        "hide_parameters": True,  # they hold secret words, and errors are logged
        "connect_args": {"timeout": LOCK_WAIT_SECONDS},
        "max_overflow": -1,  # a request waits for SQLite's lock at most, never for the pool
    }
    db.init_app(app)
    migrate = Migrate(app, db, directory=str(_MIGRATIONS))
    with app.app_context():
        event.listen(db.engine, "connect", _set_pragmas)
        try:
            with db.engine.begin() as connection:
                _check_pages(connection, path)
                _upgrade(migrate, connection, path)
        except DatabaseError as error:
            is_full = ran_out_of_space(error.orig, folder)
            if is_new:  # half a database would pass for a lost one at the next start
                db.engine.dispose()
                for name in (FILE_NAME, *LOG_FILES):
                    (folder / name).unlink(missing_ok=True)
            if is_full:
                raise CannotProceed(full_disk(folder)) from error
            advice = "" if isinstance(error, OperationalError) else _ADVICE  # locked is not damaged
            raise CannotProceed(
                f"The database {path} cannot be opened: {error.orig}. {advice}".strip()
            ) from error
        _begin_run(folder)


def ran_out_of_space(error: BaseException | None, folder: Path) -> bool:
    """On a full disk, SQLite often reports only an I/O error."""
    is_full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
    return is_full or shutil.disk_usage(folder).free < _LEAST_FREE_BYTES


def full_disk(folder: Path) -> str:
    return f"The disk that holds {folder} is full. Free some space there, and try again."


def checkpoint() -> bool:
    """Move all changes into the main file, and empty the write-ahead log, which keeps what was deleted."""
    return _checkpoint(db.engine)


def _checkpoint(engine: Engine) -> bool:
    """False while a backup or another program reads. It does not wait for them, since moves would too."""
    try:
        with engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA busy_timeout = 50")
            try:
                return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {LOCK_WAIT_SECONDS * 1000:.0f}")
    except DatabaseError:
        return False


def checkpoint_soon() -> None:
    """At once or, while a backup runs, as soon as that is done."""

    def keep_trying(engine: Engine) -> None:
        while not _checkpoint(engine):
            time.sleep(1)

    if not checkpoint():
        _log.warning("Another program has the database open. Its -wal file is emptied once that is done.")
        threading.Thread(target=keep_trying, args=(db.engine,), daemon=True).start()


def checkpoint_if_quiet(app: Flask) -> None:
    """So that the main file alone has the evening, even if the server is then killed."""
    with suppress(FileNotFoundError):
        log = Path(app.instance_path, LOG_FILES[0]).stat()
        if log.st_size and abs(time.time() - log.st_mtime) > QUIET_SECONDS:
            with app.app_context():
                checkpoint()


def _begin_run(folder: Path) -> None:
    """Numbers this run, in the main file and beside it, for `check_log_belongs`. A full disk does without."""
    number = 1 + secrets.randbelow(2**31 - 1)
    with suppress(DatabaseError, OSError):
        (folder / RUN_FILE).unlink(missing_ok=True)
        with db.engine.begin() as connection:
            connection.exec_driver_sql(f"PRAGMA user_version = {number}")
        if checkpoint():
            (folder / RUN_FILE).write_bytes(number.to_bytes(4))


def check_log_belongs(folder: Path) -> None:
    """SQLite would apply a crashed server's log to any file that has taken the database's place, and ruin it.

    Call this before the process opens the database: closing the file would drop SQLite's locks on it.
    """
    path, log, run = folder / FILE_NAME, folder / LOG_FILES[0], folder / RUN_FILE
    if not (path.is_file() and log.is_file() and log.stat().st_size):
        return
    with path.open("rb") as main_file:
        header = main_file.read(64).ljust(64)
    number = run.read_bytes() if run.is_file() else b""
    if header[18] == ROLLBACK_JOURNAL or number not in (b"", header[60:64]):
        raise CannotProceed(
            f"{log} belongs to an earlier database than {path}, and would damage it. Nothing was changed. "
            f"Restore the backup in place of copying it, or delete {' and '.join(LOG_FILES)}."
        )


def close_database(app: Flask) -> None:
    with app.app_context():
        checkpoint()
        db.engine.dispose()


def _set_pragmas(connection: sqlite3.Connection, _record: object) -> None:
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _check_not_emptied(path: Path) -> None:
    """SQLite would take it for a new database, and delete the log that may still hold the games."""
    log, key = path.with_name(f"{FILE_NAME}-wal"), path.with_name(SECRET_KEY_FILE)
    if path.exists():
        emptied = not path.stat().st_size and (log.exists() or key.exists())
    else:
        emptied = log.exists() and log.stat().st_size > 0
    if emptied:
        raise CannotProceed(
            f"The database {path} is empty or missing, but its other files are there. {_ADVICE}"
        )


def _check_pages(connection: Connection, path: Path) -> None:
    if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
        raise CannotProceed(f"The database {path} is damaged. {_ADVICE}")


def _upgrade(migrate: Migrate, connection: Connection, path: Path) -> None:
    # The driver begins no transaction for schema changes, and a crash must not leave half of them.
    connection.exec_driver_sql("BEGIN IMMEDIATE")
    config = migrate.get_config()
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if MigrationContext.configure(connection).get_current_revision() not in {None, *known}:
        raise CannotProceed(
            f"The database {path} was written by a newer version of the companion. "
            "Update this one, or choose another --data-dir."
        )
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
