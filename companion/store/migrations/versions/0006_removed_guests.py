"""Stored format 6: a guest whom the host has removed stays known, with their guesses."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("guest", sa.Column("removed", sa.Boolean, nullable=False, server_default=sa.false()))
