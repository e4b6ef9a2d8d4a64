"""Stored format 1."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _part_of_table(name: str, *columns: sa.Column[Any]) -> None:
    table = sa.ForeignKey("game_table.code", ondelete="CASCADE")
    op.create_table(name, sa.Column("code", sa.String, table, primary_key=True), *columns)


def upgrade() -> None:
    op.create_table(
        "game_table",
        sa.Column("code", sa.String, primary_key=True),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("rules", sa.Integer, nullable=False),
        sa.Column("host", sa.String, nullable=False),
        sa.Column("created_at", sa.Integer, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("started", sa.Boolean, nullable=False),
        sa.Column("finished_at", sa.Integer),
        sa.Column("address", sa.String),
        sa.Column("rematch", sa.String),
        sa.Column("requests", sa.JSON, nullable=False),
        sa.Column("winners", sa.JSON, nullable=False),
        sa.Column("settings", sa.JSON, nullable=False),
        sa.Column("summary", sa.JSON),
    )
    op.create_index("ix_game_table_host", "game_table", ["host", "game", "created_at"])
    op.create_index("ix_game_table_finished", "game_table", ["finished_at", "created_at"])
    _part_of_table(
        "seat",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("device", sa.String, index=True),
        sa.Column("former_device", sa.String),
        sa.Column("invite", sa.String),
    )
    _part_of_table(
        "entry",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("data", sa.JSON, nullable=False),
    )
    _part_of_table(
        "receipt",
        sa.Column("device", sa.String, primary_key=True),
        sa.Column("key", sa.String, primary_key=True),
    )
    _part_of_table(
        "note",
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("piece", sa.Integer, primary_key=True),
        sa.Column("text", sa.String, nullable=False),
    )
    _part_of_table(
        "photo",
        sa.Column("piece", sa.Integer, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("small", sa.LargeBinary, nullable=False),
        sa.Column("large", sa.LargeBinary, nullable=False),
    )
