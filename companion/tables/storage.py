"""Tables to rows and back. A change is one transaction: all of it is stored, or none."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection, delete, insert, select, update
from sqlalchemy.exc import DBAPIError

from companion.games.catalog import GAMES
from companion.games.parsing import parse
from companion.store.database import checkpoint
from companion.store.models import EntryRow, PhotoRow, ReceiptRow, SeatRow, TableRow, db
from companion.tables.actions import read_action
from companion.tables.record import dump_entry, replay
from companion.tables.refusals import Unsaved
from companion.tables.table import Proposal, Seat, SeatClaim, Table

Receipt = tuple[str, str]  # a device, and the `id` that it gave its request

QUEUE_SECONDS = 2.5  # with SQLite's own wait, a refusal comes before the page gives up, at 5 s

_log = logging.getLogger(__name__)
# SQLite takes one writer, and would make the others poll. On a lock they wake at once.
_writer = threading.Lock()
_ADD_ENTRY = insert(EntryRow)
_ADD_RECEIPT = insert(ReceiptRow)


@contextmanager
def holding(lock: "threading.Lock", asked_at: float) -> Iterator[None]:
    """All the locks that one change needs share one time limit."""
    if not lock.acquire(timeout=max(0.0, asked_at + QUEUE_SECONDS - time.monotonic())):
        raise Unsaved("cannot_save")
    try:
        yield
    finally:
        lock.release()


@contextmanager
def transaction(asked_at: float | None = None) -> Iterator[Connection]:
    try:
        with holding(_writer, asked_at or time.monotonic()), db.engine.begin() as connection:
            yield connection
    except DBAPIError as error:
        _log.error("Cannot save: %s", error.orig)
        raise Unsaved("cannot_save") from None


def save(connection: Connection, before: Table | None, after: Table, receipt: Receipt | None = None) -> None:
    code = after.code
    if before is None:
        fixed = {"code": code, "game": after.game.key, "created_at": after.created_at}
        connection.execute(insert(TableRow), fixed | _columns(after))
    elif before.revision != after.revision or _is_over(before) or _is_over(after):
        connection.execute(update(TableRow).filter_by(code=code), _columns(after))
    if before is None or before.seats != after.seats:
        connection.execute(delete(SeatRow).filter_by(code=code))
        for number, seat in enumerate(after.seats):
            connection.execute(insert(SeatRow), {"code": code, "number": number, **seat._asdict()})
    if after.timeline:
        stored = len(before.timeline.entries) if before and before.timeline else 0
        for entry in reversed(after.timeline.entries.latest(len(after.timeline.entries) - stored)):
            connection.execute(_ADD_ENTRY, {"code": code, "number": entry.number, "data": dump_entry(entry)})
    if receipt:
        connection.execute(_ADD_RECEIPT, {"code": code, "device": receipt[0], "key": receipt[1]})


def _is_over(table: Table) -> bool:
    return table.timeline is not None and table.timeline.standing.over


def _columns(table: Table) -> dict[str, Any]:
    over = table.timeline if _is_over(table) else None
    proposals = [{**each._asdict(), "action": each.action.dump()} for each in table.proposals]
    return {
        "host": table.host,
        "rules": table.timeline.rules if table.timeline else table.game.newest_rules,
        "revision": table.revision,
        "started": table.timeline is not None,
        "address": table.address,
        "rematch": table.rematch,
        "requests": [*proposals, *(each._asdict() for each in table.claims)],
        "settings": table.settings.model_dump(mode="json"),
        "finished_at": over.entries.pop()[0].at if over and over.standing.public else None,
        "winners": list(over.standing.winners) if over else [],
        "summary": table.game.summary(over.state, None) if over else None,
    }


def exists(code: str) -> bool:
    return db.session.scalar(select(TableRow.code).filter_by(code=code)) is not None


def load(code: str) -> tuple[Table, set[Receipt]] | None:
    row = db.session.get(TableRow, code)
    if row is None:
        return None
    game = GAMES[row.game]
    settings = parse(game.settings, row.settings)
    seat_rows = db.session.scalars(select(SeatRow).filter_by(code=code).order_by(SeatRow.number))
    seats = tuple(Seat(each.name, each.device, each.former_device, each.invite) for each in seat_rows)
    log = db.session.scalars(select(EntryRow.data).filter_by(code=code).order_by(EntryRow.number)).all()
    photos = db.session.execute(select(PhotoRow.piece, PhotoRow.version).filter_by(code=code))
    receipts = db.session.execute(select(ReceiptRow.device, ReceiptRow.key).filter_by(code=code))
    table = Table(
        code=code,
        game=game,
        settings=settings,
        host=row.host,
        created_at=row.created_at,
        seats=seats,
        timeline=replay(game, [seat.name for seat in seats], settings, log, row.rules)
        if row.started
        else None,
        proposals=tuple(
            Proposal(each["number"], each["seat"], read_action(game, each["action"]), each["prompt"])
            for each in row.requests
            if "action" in each
        ),
        claims=tuple(
            SeatClaim(each["number"], each["name"], each["device"], tuple(each["ayes"]))
            for each in row.requests
            if "action" not in each
        ),
        photos={each.piece: each.version for each in photos},
        address=row.address,
        rematch=row.rematch,
        revision=row.revision,
    )
    return table, {(each.device, each.key) for each in receipts}


def erase(code: str, asked_at: float) -> None:
    """Seats, log, notes and photos go with the table."""
    with transaction(asked_at) as connection:
        connection.execute(delete(TableRow).filter_by(code=code))
    with _writer:
        checkpoint()
