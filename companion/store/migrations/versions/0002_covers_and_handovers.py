"""Stored format 2: covers and PINs, who moved a seat, and deleted codes."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())


def upgrade() -> None:
    op.create_table("deleted_table", sa.Column("code", sa.String, primary_key=True))
    op.add_column("game_table", sa.Column("handovers", sa.JSON, nullable=False, server_default="[]"))
    op.add_column("game_table", _flag("host_has_played"))
    op.add_column("seat", _flag("covered"))
    op.add_column("seat", sa.Column("pin", sa.String))
    op.add_column("seat", sa.Column("wrong_pins", sa.Integer, nullable=False, server_default="0"))
    op.add_column("seat", _flag("carries_hosting"))
    op.execute(
        "UPDATE seat SET covered = 1 WHERE EXISTS (SELECT 1 FROM seat AS earlier"
        " WHERE earlier.code = seat.code AND earlier.device = seat.device AND earlier.number < seat.number)"
    )
    op.execute(
        "UPDATE game_table SET host_has_played = 1"
        " WHERE host IN (SELECT former_device FROM seat WHERE seat.code = game_table.code)"
    )
    _former_devices_to_handovers()
    with op.batch_alter_table("seat") as seat:
        seat.drop_column("former_device")


def _former_devices_to_handovers() -> None:
    connection = op.get_bind()
    handovers: dict[str, list[dict[str, str]]] = {}
    moved = sa.text("SELECT code, name, former_device FROM seat WHERE former_device IS NOT NULL")
    for code, name, device in connection.execute(moved).all():
        handovers.setdefault(code, []).append({"name": name, "old_device": device})
    for code, each in handovers.items():
        store = sa.text("UPDATE game_table SET handovers = :handovers WHERE code = :code")
        connection.execute(store, {"code": code, "handovers": json.dumps(each)})
