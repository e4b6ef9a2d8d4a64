"""Alembic's entry point. The server hands it a connection; `flask db` does not."""

from alembic import context
from sqlalchemy import Connection

from companion.store.models import db


def migrate(connection: Connection) -> None:
    context.configure(connection=connection, target_metadata=db.metadata, render_as_batch=True)
    with context.begin_transaction():
        context.run_migrations()


if "connection" in context.config.attributes:
    migrate(context.config.attributes["connection"])
else:
    with db.engine.begin() as own_connection:
        migrate(own_connection)
