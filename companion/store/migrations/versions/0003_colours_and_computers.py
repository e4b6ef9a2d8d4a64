"""Stored format 3: seats' colours, computer players, practice games, and results for the standings."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("seat", sa.Column("colour", sa.Integer, nullable=False, server_default="0"))
    op.execute("UPDATE seat SET colour = number")
    op.add_column("seat", sa.Column("level", sa.String))
    op.add_column("seat", sa.Column("language", sa.String))
    op.add_column("game_table", sa.Column("practice", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("game_table", sa.Column("results", sa.JSON))
    op.create_index("ix_game_table_changes", "game_table", ["finished_at", "revision"])
