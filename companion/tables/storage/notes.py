"""A player's free notes about one piece. They lie outside the log, and nobody else ever sees them."""

from sqlalchemy import insert, select

from companion.games.refusals import Malformed, Missing
from companion.store.models import NoteRow, db
from companion.tables.storage.persistence import transaction
from companion.tables.table import Table

LONGEST_NOTE = 2000


def read_notes(table: Table, seat: int) -> dict[int, str]:
    rows = db.session.scalars(select(NoteRow).filter_by(code=table.code, seat=seat))
    return {row.piece: row.text for row in rows}


def read_drafts(table: Table, seat: int) -> dict[int, str]:
    """What this seat has typed for its own pieces. They are kept as notes, under the piece's negative."""
    return {-piece: text for piece, text in read_notes(table, seat).items() if piece < 0}


def write_draft(table: Table, seat: int, piece: int, text: str) -> None:
    if piece not in table.riddles or table.riddles[piece].owner != seat:
        raise Missing("no_page")
    _write(table, seat, -piece, text)


def write_note(table: Table, seat: int, piece: int, text: str) -> None:
    if piece not in table.riddles:
        raise Missing("no_page")
    _write(table, seat, piece, text)


def _write(table: Table, seat: int, piece: int, text: str) -> None:
    text = text.replace("\r\n", "\n")
    if len(text) > LONGEST_NOTE:
        raise Malformed("text_too_long", field="note", limit=LONGEST_NOTE)
    row = insert(NoteRow).values(code=table.code, seat=seat, piece=piece, text=text)
    with transaction() as connection:
        connection.execute(row.prefix_with("OR REPLACE"))
