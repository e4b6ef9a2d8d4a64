"""Stored format 3: each seat's own colour."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("seat", sa.Column("colour", sa.Integer, nullable=False, server_default="0"))
    op.execute("UPDATE seat SET colour = number")
