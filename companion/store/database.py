"""Opens the database for durable writes, and brings it up to date."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from flask import Flask
from flask_migrate import Migrate
from sqlalchemy import URL, Connection, event
from sqlalchemy.exc import DatabaseError

from companion.store.models import db

FILE_NAME = "companion.sqlite"
LOCK_WAIT_SECONDS = 1.5
_MIGRATIONS = Path(__file__).parent / "migrations"


class UnusableDatabase(Exception):
    """The message is a sentence for the host."""


def open_database(app: Flask, folder: Path) -> None:
    path = folder / FILE_NAME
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
                _upgrade(migrate, connection, path)
        except DatabaseError as error:
            raise UnusableDatabase(f"The database {path} cannot be opened: {error.orig}.") from error


def _set_pragmas(connection: sqlite3.Connection, _record: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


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
