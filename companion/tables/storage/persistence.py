"""Tables to rows and back. A change is one transaction: all of it is stored, or none."""

import logging
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import starmap
from typing import Any

from sqlalchemy import Connection, LargeBinary, cast, delete, insert, select, update
from sqlalchemy.exc import DBAPIError

from companion.games.catalog import GAMES
from companion.games.parsing import parse
from companion.games.protocol import GuestGuess
from companion.games.refusals import Damaged, Missing, Refusal, Unsaved
from companion.store.database import checkpoint, checkpoint_soon
from companion.store.models import (
    DeletedRow,
    EntryRow,
    FigureRow,
    GuestRow,
    PhotoRow,
    ReceiptRow,
    SeatRow,
    TableRow,
    db,
)
from companion.tables.pieces import Piece
from companion.tables.record import BadAction, dump_entry, read_json, replay
from companion.tables.storage.results import results_of
from companion.tables.storage.stored_requests import dump_request, load_handovers, load_requests
from companion.tables.table import Guest, Seat, StoredFigure, Table

Receipt = tuple[str, str]  # a device, and the `id` that it gave its request

QUEUE_SECONDS = 2.5  # with SQLite's own wait, a refusal comes before the page gives up, at 5 s

_log = logging.getLogger(__name__)
# SQLite takes one writer, and would make the others poll. On a lock they wake at once.
_writer = threading.Lock()
_saved_at = 0.0
_ADD_ENTRY = insert(EntryRow)
_ADD_RECEIPT = insert(ReceiptRow)


@contextmanager
def holding(lock: "threading.Lock", asked_at: float) -> Iterator[None]:
    """Takes a lock, or gives up once nothing has been saved for a while: the database is then stuck."""

    def time_left() -> float:
        return max(0.0, max(asked_at, _saved_at) + QUEUE_SECONDS - time.monotonic())

    while not lock.acquire(timeout=time_left()):
        if not time_left():
            raise Unsaved("cannot_save")
    try:
        yield
    finally:
        lock.release()


@contextmanager
def transaction(asked_at: float | None = None) -> Iterator[Connection]:
    global _saved_at
    try:
        with holding(_writer, asked_at or time.monotonic()), db.engine.begin() as connection:
            yield connection
        _saved_at = time.monotonic()
    except DBAPIError as error:
        if getattr(error.orig, "sqlite_errorcode", None) == sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY:
            raise Missing("no_table", deleted=True) from None
        _log.error("Cannot save: %s", error.orig)
        checkpoint()  # the write-ahead log may be what has filled the disk
        raise Unsaved("cannot_save") from None


def changed_columns(before: Table, after: Table) -> dict[str, Any]:
    """Call it before the transaction: a finished game's results take time, and other tables would wait."""
    if before.revision != after.revision or _is_over(before) or _is_over(after):
        return _columns(after)
    return {} if before.time_used == after.time_used else {"time_used": after.time_used}


def save(
    connection: Connection,
    before: Table | None,
    after: Table,
    columns: dict[str, Any],
    receipt: Receipt | None = None,
) -> None:
    code = after.code
    if before is None:
        connection.execute(insert(TableRow), {"code": code, "created_at": after.created_at} | columns)
    elif columns:
        connection.execute(update(TableRow).filter_by(code=code), columns)
    if before is None or before.seats != after.seats:
        _replace_rows(connection, SeatRow, code, [each._asdict() for each in after.seats])
    if (after.guests, after.removed_guests) != (
        (before.guests, before.removed_guests) if before else ((), ())
    ):
        guests = (*after.guests, *after.removed_guests)
        _replace_rows(
            connection, GuestRow, code, [g._asdict() | {"removed": g in after.removed_guests} for g in guests]
        )
    if before and before.figures is not after.figures:
        _save_figures(connection, before, after)
    if after.timeline:
        stored = len(before.timeline.entries) if before and before.timeline else 0
        for entry in reversed(after.timeline.entries.latest(len(after.timeline.entries) - stored)):
            connection.execute(_ADD_ENTRY, {"code": code, "number": entry.number, "data": dump_entry(entry)})
    if receipt:
        connection.execute(_ADD_RECEIPT, {"code": code, "device": receipt[0], "key": receipt[1]})


def save_new(connection: Connection, table: Table) -> None:
    save(connection, None, table, _columns(table))


def _replace_rows(
    connection: Connection, model: type[SeatRow | GuestRow], code: str, people: Sequence[dict[str, Any]]
) -> None:
    connection.execute(delete(model).filter_by(code=code))
    for number, each in enumerate(people):
        connection.execute(insert(model), {"code": code, "number": number, **each})


def _save_figures(connection: Connection, before: Table, after: Table) -> None:
    for piece in {*before.figures, *after.figures}:
        if (figure := after.figures.get(piece)) is not before.figures.get(piece):
            key = {"code": after.code, "piece": piece}
            connection.execute(delete(FigureRow).filter_by(**key))
            if figure:
                pieces = [each.model_dump(exclude_none=True) for each in figure.pieces]
                connection.execute(insert(FigureRow), {**key, "version": figure.version, "pieces": pieces})


def _is_over(table: Table) -> bool:
    return table.timeline is not None and table.timeline.status.over


def _columns(table: Table) -> dict[str, Any]:
    over = table.timeline if _is_over(table) else None
    return {
        "game": table.game.key,
        "host": table.host,
        "settings_by": table.settings_by,
        "previous": table.previous,
        "rules": table.timeline.rules if table.timeline else table.game.newest_rules,
        "revision": table.revision,
        "started": table.timeline is not None,
        "address": table.address,
        "rematch": table.rematch,
        "requests": [dump_request(each) for each in table.requests],
        "handovers": [each._asdict() for each in table.handovers],
        "host_has_played": table.host_has_played,
        "practice": table.practice,
        "settings": table.first_settings.model_dump(mode="json"),
        "finished_at": over.entries.pop()[0].at if over and over.status.public else None,
        "suspense_until": table.suspense_until,
        "recent_words": table.recent_words,
        "time_used": table.time_used,
        "winners": list(over.status.winners) if over else [],
        "results": results_of(table),
        "summary": table.game.summary(over.state, None) if over else None,
    }


def add_results(code: str) -> dict[str, Any] | None:
    """For a game that was finished before stored format 3. A damaged one has none."""
    try:
        stored = load(code)
    except Damaged:
        return None
    if stored is None:
        return None
    columns = {key: value for key, value in _columns(stored[0]).items() if key in ("results", "winners")}
    unchanged = update(TableRow).filter_by(code=code, results=None).where(TableRow.finished_at.is_not(None))
    with transaction() as connection:
        connection.execute(unchanged, columns)
    results: dict[str, Any] | None = columns["results"]
    return results


def exists(code: str) -> bool:
    return db.session.scalar(select(TableRow.code).filter_by(code=code)) is not None


def was_deleted(code: str) -> bool:
    return db.session.get(DeletedRow, code) is not None


def games_before(code: str) -> Sequence[str]:
    """The tables whose rematch this is."""
    return db.session.scalars(select(TableRow.code).filter_by(rematch=code)).all()


def games_after(code: str) -> Iterator[str]:
    """Its rematch, that one's rematch, and so on."""
    for later in db.session.scalars(select(TableRow.code).filter_by(previous=code)).all():
        yield later
        yield from games_after(later)


def forget_recent_words(code: str) -> None:
    with transaction() as connection:
        connection.execute(update(TableRow).filter_by(code=code), {"recent_words": []})


def load(code: str) -> tuple[Table, set[Receipt]] | None:
    try:
        row = db.session.get(TableRow, code)
        if row is None:
            return None
        table = _table_from(row)
    except BadAction as bad:
        raise Damaged("entry_damaged", number=bad.number) from None
    except (Refusal, ValueError, LookupError, TypeError):
        raise Damaged("table_damaged") from None
    receipts = db.session.execute(select(ReceiptRow.device, ReceiptRow.key).filter_by(code=code))
    return table, {(each.device, each.key) for each in receipts}


def _table_from(row: TableRow) -> Table:
    code, game = row.code, GAMES[row.game]
    settings = parse(game.settings, row.settings)
    seat_rows = db.session.scalars(select(SeatRow).filter_by(code=code).order_by(SeatRow.number))
    seats = tuple(Seat._make(getattr(each, field) for field in Seat._fields) for each in seat_rows)
    seats = tuple(seat._replace(earlier_devices=tuple(seat.earlier_devices)) for seat in seats)
    guests = db.session.scalars(select(GuestRow).filter_by(code=code).order_by(GuestRow.number)).all()
    rematch = db.session.execute(
        select(TableRow.game, TableRow.finished_at).filter_by(code=row.rematch)
    ).first()
    names = [seat.name for seat in seats]
    photos = db.session.execute(select(PhotoRow.piece, PhotoRow.version).filter_by(code=code))
    figures = db.session.scalars(select(FigureRow).filter_by(code=code)).all()
    return Table(
        code=code,
        game=game,
        first_settings=settings,
        host=row.host,
        created_at=row.created_at,
        seats=seats,
        photos={each.piece: each.version for each in photos},
        figures={f.piece: StoredFigure(f.version, tuple(parse(Piece, p) for p in f.pieces)) for f in figures},
        timeline=replay(game, names, settings, _log_of(code), row.rules) if row.started else None,
        requests=load_requests(row.requests, game, seats),
        handovers=load_handovers(row.handovers),
        host_has_played=row.host_has_played,
        practice=row.practice,
        address=row.address,
        rematch=row.rematch if rematch else None,
        next_game=rematch.game if rematch and rematch.finished_at is None and rematch.game in GAMES else None,
        previous=row.previous,
        recent_words=tuple(row.recent_words),
        time_used=row.time_used,
        settings_by=row.settings_by,
        guests=tuple(_guest(each) for each in guests if not each.removed),
        removed_guests=tuple(_guest(each) for each in guests if each.removed),
        revision=row.revision,
    )


def _guest(row: GuestRow) -> Guest:
    return Guest(row.name, row.device, tuple(starmap(GuestGuess, row.guesses)))


def _log_of(code: str) -> Iterator[object]:
    # As bytes, since the driver's complaint about damaged text would quote it, secrets and all.
    query = select(EntryRow.number, cast(EntryRow.data, LargeBinary)).filter_by(code=code)
    for expected, (number, content) in enumerate(
        db.session.execute(query.order_by(EntryRow.number)).all(), 1
    ):
        try:
            yield read_json(content if number == expected else b"")
        except Refusal as refusal:
            raise BadAction(expected, refusal) from None


def erase(code: str, asked_at: float) -> None:
    """Seats, log, notes, photos and figures go with the table."""
    with transaction(asked_at) as connection:
        connection.execute(delete(TableRow).filter_by(code=code))
        connection.execute(insert(DeletedRow).prefix_with("OR IGNORE"), {"code": code})
    with _writer:
        checkpoint_soon()
