"""Stored format 5: how long a finale keeps its ending, recent words, people's figures, and the clock."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("game_table", sa.Column("suspense_until", sa.Integer))
    op.add_column("game_table", sa.Column("recent_words", sa.JSON, nullable=False, server_default="[]"))
    op.add_column("game_table", sa.Column("time_used", sa.Integer, nullable=False, server_default="0"))
    op.create_table(
        "figure",
        sa.Column("code", sa.String, sa.ForeignKey("game_table.code", ondelete="CASCADE"), primary_key=True),
        sa.Column("piece", sa.Integer, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("pieces", sa.JSON, nullable=False),
    )
