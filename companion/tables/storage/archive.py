"""The tables that a device has hosted or played at, read without replaying them. The owner gets them all."""

from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, exists, or_, select, true

from companion.games.protocol import Game
from companion.games.refusals import Damaged
from companion.store.models import GuestRow, SeatRow, TableRow, db
from companion.tables.storage import persistence
from companion.tables.table import SUSPENSE_MILLISECONDS, Caller

PAGE_SIZE = 20
_DAY_MILLISECONDS = 24 * 60 * 60 * 1000

Stage = Literal["lobby", "playing", "unrevealed", "finished"]


class Listing(NamedTuple):
    code: str
    game: str
    created_at: int
    names: tuple[str, ...]
    winners: tuple[int, ...]
    finished: bool
    hosted: bool
    colours: tuple[int, ...]
    stage: Stage
    practice: bool


def unfinished(caller: Caller, count: int, now: int) -> list[Listing]:
    """Real games come first. Of practice games and of empty lobbies, only the latest is listed, for a day."""
    # Starting from the few unfinished tables keeps this quick however many games are stored.
    own = TableRow.finished_at.is_(None) & was_at(caller)
    real, recent = own & ~TableRow.practice, TableRow.created_at > now - _DAY_MILLISECONDS
    seated = exists().where(SeatRow.code == TableRow.code)
    return [
        *_listings(caller, in_suspense(now) & was_at(caller) & ~TableRow.practice, 0, count),
        *_listings(caller, real & TableRow.started, 0, count),
        *_listings(caller, real & ~TableRow.started & seated, 0, count),
        *_listings(caller, real & ~seated & recent, 0, 1),
        *_listings(caller, (own | (in_suspense(now) & was_at(caller))) & TableRow.practice & recent, 0, 1),
    ][:count]


def in_suspense(now: int) -> ColumnElement[bool]:
    """The tables whose finale is being shown. The first condition lets SQLite use an index."""
    return (TableRow.finished_at > now - SUSPENSE_MILLISECONDS) & (TableRow.suspense_until > now)


def codes_in_suspense(now: int) -> frozenset[str]:
    return frozenset(db.session.scalars(select(TableRow.code).where(in_suspense(now))))


def was_at(caller: Caller) -> ColumnElement[bool]:
    """For narrowing down a few tables. The `concat` keeps SQLite from starting at the device's seats."""
    seated = exists().where(SeatRow.code == TableRow.code, SeatRow.device.concat("") == caller.device)
    guest = exists().where(GuestRow.code == TableRow.code, GuestRow.device.concat("") == caller.device)
    return true() if caller.owner else or_(TableRow.host == caller.device, seated, guest)


def past_games(caller: Caller, page: int) -> tuple[list[Listing], bool]:
    """One page, newest first, and whether another follows."""
    was_there = (
        TableRow.code.in_(select(row.code).filter_by(device=caller.device)) for row in (SeatRow, GuestRow)
    )
    mine = true() if caller.owner else or_(TableRow.host == caller.device, *was_there)
    found = _listings(caller, mine, page * PAGE_SIZE, PAGE_SIZE + 1)
    return found[:PAGE_SIZE], len(found) > PAGE_SIZE


def listing(caller: Caller, code: str) -> Listing | None:
    return next(iter(_listings(caller, TableRow.code == code, 0, 1)), None)


def _listings(caller: Caller, condition: ColumnElement[bool], skip: int, count: int) -> list[Listing]:
    # Not the whole row: one table's damaged settings must not spoil the list.
    query = select(
        TableRow.code,
        TableRow.game,
        TableRow.created_at,
        TableRow.winners,
        TableRow.finished_at,
        TableRow.host,
        TableRow.started,
        TableRow.practice,
        TableRow.results["seats"].as_string().label("counted"),
        TableRow.summary.is_not(None).label("over"),
    ).where(condition)
    rows = db.session.execute(query.order_by(TableRow.created_at.desc()).offset(skip).limit(count)).all()
    return [_listing(caller, row) for row in rows]


def _listing(caller: Caller, row: Any) -> Listing:
    query = select(SeatRow.name, SeatRow.colour).filter_by(code=row.code).order_by(SeatRow.number)
    seats = db.session.execute(query).all()
    return Listing(
        row.code,
        row.game,
        row.created_at,
        tuple(seat.name for seat in seats),
        () if row.counted == "[]" else tuple(row.winners),
        row.finished_at is not None,
        caller.owner or row.host == caller.device,
        tuple(seat.colour for seat in seats),
        _stage(row),
        row.practice,
    )


def _stage(row: Any) -> Stage:
    if row.finished_at is not None:
        return "finished"
    return "unrevealed" if row.over else "playing" if row.started else "lobby"


def remembered_settings(device: str, game: Game[Any, Any]) -> dict[str, Any]:
    """Those of the last table that this device set up, or else hosted, with any corrections."""
    last = select(TableRow.code).filter_by(game=game.key, practice=False).order_by(TableRow.created_at.desc())
    code = db.session.scalar(last.filter_by(settings_by=device).limit(1))
    code = code or db.session.scalar(last.filter_by(host=device).limit(1))
    try:
        stored = persistence.load(code) if code else None
    except Damaged:  # it must not keep its host from starting another
        return {}
    return stored[0].settings.model_dump(mode="json", include=set(game.remembered)) if stored else {}


def has_finished(device: str, game: str) -> bool:
    """Whether this device has had a seat in a finished game, other than a practice game."""
    seats = select(SeatRow.code).filter_by(device=device).join(TableRow).filter_by(game=game, practice=False)
    return db.session.scalar(seats.where(TableRow.finished_at.is_not(None)).limit(1)) is not None
