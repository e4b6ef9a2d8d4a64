"""Opens the database for durable writes, and brings it up to date."""

import logging
import sqlite3
from pathlib import Path

from alembic import command
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from flask import Flask
from flask_migrate import Migrate
from sqlalchemy import URL, Connection, event
from sqlalchemy.exc import DatabaseError, OperationalError

from companion.store.models import db

FILE_NAME = "companion.sqlite"
SECRET_KEY_FILE = "secret_key"
LOCK_FILE = "server.lock"
LOCK_WAIT_SECONDS = 1.5
_MIGRATIONS = Path(__file__).parent / "migrations"
_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "fullfsync=ON",  # macOS otherwise leaves a commit in the drive's cache
    "foreign_keys=ON",
    "secure_delete=ON",
)
_ADVICE = "Restore the data folder from a backup, or choose another --data-dir."

_log = logging.getLogger(__name__)


class UnusableDatabase(Exception):
    """The message is a sentence for the host."""


def open_database(app: Flask, folder: Path) -> None:
    path = folder / FILE_NAME
    _check_not_emptied(path)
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
            advice = "" if isinstance(error, OperationalError) else _ADVICE  # locked is not damaged
            raise UnusableDatabase(
                f"The database {path} cannot be opened: {error.orig}. {advice}".strip()
            ) from error
        checkpoint()


def checkpoint() -> None:
    """Move all changes into the main file, and empty the write-ahead log, which keeps what was deleted."""
    try:
        with db.engine.connect() as connection:
            if connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                _log.warning("Another program has the database open, so its -wal file is still in use.")
    except DatabaseError as error:
        _log.warning("The database's -wal file is still in use: %s.", error.orig)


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
        raise UnusableDatabase(
            f"The database {path} is empty or missing, but its other files are there. {_ADVICE}"
        )


def _check_pages(connection: Connection, path: Path) -> None:
    if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
        raise UnusableDatabase(f"The database {path} is damaged. {_ADVICE}")


def _upgrade(migrate: Migrate, connection: Connection, path: Path) -> None:
    # The driver begins no transaction for schema changes, and a crash must not leave half of them.
    connection.exec_driver_sql("BEGIN IMMEDIATE")
    config = migrate.get_config()
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if MigrationContext.configure(connection).get_current_revision() not in {None, *known}:
        raise UnusableDatabase(
            f"The database {path} was written by a newer version of the companion. "
            "Update this one, or choose another --data-dir."
        )
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
