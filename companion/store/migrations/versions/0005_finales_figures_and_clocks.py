"""Stored format 5: how long a finale keeps its ending, and the words of a table's recent games."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("game_table", sa.Column("suspense_until", sa.Integer))
    op.add_column("game_table", sa.Column("recent_words", sa.JSON, nullable=False, server_default="[]"))
