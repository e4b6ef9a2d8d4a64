"""Photos of the pieces. They live in the database, so one file is the whole backup."""

from typing import IO, Literal

from sqlalchemy import Connection, insert, select

from companion.games.refusals import Missing
from companion.store.models import PhotoRow, db
from companion.tables.live.live_table import LiveTable
from companion.tables.pictures import decoder_process
from companion.tables.pictures.figures import check_sculptor
from companion.tables.table import Table


def store_photo(live: LiveTable, device: str, piece: int, upload: IO[bytes]) -> None:
    with live.decoding:  # not the lock for changes, so that play goes on meanwhile
        small, large = decoder_process.decode(upload)

    def note_version(table: Table) -> Table:
        check_sculptor(table, device, piece)
        return table.revised(photos={**table.photos, piece: table.version + 1})

    def write(connection: Connection, table: Table) -> None:
        row = {"code": table.code, "piece": piece, "version": table.photos[piece]}
        connection.execute(
            insert(PhotoRow).prefix_with("OR REPLACE"), {**row, "small": small, "large": large}
        )

    live.change(note_version, also=write)


def read_photo(table: Table, piece: int, size: Literal["small", "large"]) -> bytes:
    query = select(PhotoRow.small if size == "small" else PhotoRow.large).filter_by(
        code=table.code, piece=piece
    )
    picture = db.session.scalar(query) if piece in table.photos else None
    if picture is None:
        raise Missing("no_page")
    return picture
