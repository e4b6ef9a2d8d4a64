"""Stored format 4: guests, a seat's earlier devices, and where a rematch and its settings came from."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "guest",
        sa.Column("code", sa.String, sa.ForeignKey("game_table.code", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("device", sa.String, nullable=False, index=True),
        sa.Column("guesses", sa.JSON, nullable=False),
    )

    op.add_column("seat", sa.Column("earlier_devices", sa.JSON, nullable=False, server_default="[]"))
    op.execute(
        "UPDATE seat SET earlier_devices = ("
        " SELECT json_group_array(DISTINCT json_extract(move.value, '$.old_device'))"
        " FROM game_table, json_each(iif(json_valid(handovers), handovers, '[]')) AS move"
        " WHERE game_table.code = seat.code AND json_extract(move.value, '$.name') = seat.name"
        " AND json_extract(move.value, '$.old_device') IS NOT NULL)"
    )

    op.add_column("game_table", sa.Column("previous", sa.String))
    op.execute(
        "UPDATE game_table SET previous = earlier.code"
        " FROM game_table AS earlier WHERE earlier.rematch = game_table.code"
    )
    op.add_column("game_table", sa.Column("settings_by", sa.String))
    op.execute("UPDATE game_table SET settings_by = host")
    op.create_index("ix_game_table_settings_by", "game_table", ["settings_by", "game", "created_at"])

    # A game without an arrow no longer counts. Where no person placed one, the results are worked out anew.
    op.execute(
        "UPDATE game_table SET results = NULL WHERE game = 'barbarossa' AND json_valid(results)"
        " AND NOT EXISTS"
        " (SELECT 1 FROM json_each(results, '$.seats') WHERE json_extract(value, '$.hits') > 0)"
    )
