"""Stored format 3: each seat's own colour, computer players, and practice games."""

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
