"""The tables that a device has hosted or played at, read without replaying them."""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, exists, or_, select

from companion.games.protocol import Game
from companion.store.models import SeatRow, TableRow, db

PAGE_SIZE = 20


class Listing(NamedTuple):
    code: str
    game: str
    created_at: int
    names: tuple[str, ...]
    winners: tuple[int, ...]
    finished: bool
    hosted: bool


def unfinished(device: str, count: int) -> list[Listing]:
    # Starting from the few unfinished tables keeps this quick however many games are stored.
    seated = exists().where(SeatRow.code == TableRow.code, SeatRow.device.concat("") == device)
    mine = or_(TableRow.host == device, seated)
    return _listings(device, TableRow.finished_at.is_(None) & mine, 0, count)


def past_games(device: str, page: int) -> tuple[list[Listing], bool]:
    """One page, newest first, and whether another follows."""
    mine = or_(TableRow.host == device, TableRow.code.in_(select(SeatRow.code).filter_by(device=device)))
    found = _listings(device, mine, page * PAGE_SIZE, PAGE_SIZE + 1)
    return found[:PAGE_SIZE], len(found) > PAGE_SIZE


def _listings(device: str, condition: ColumnElement[bool], skip: int, count: int) -> list[Listing]:
    query = select(TableRow).where(condition).order_by(TableRow.created_at.desc()).offset(skip).limit(count)
    return [
        Listing(
            row.code,
            row.game,
            row.created_at,
            tuple(db.session.scalars(select(SeatRow.name).filter_by(code=row.code).order_by(SeatRow.number))),
            tuple(row.winners),
            row.finished_at is not None,
            row.host == device,
        )
        for row in db.session.scalars(query).all()
    ]


def remembered_settings(device: str, game: Game[Any]) -> dict[str, Any]:
    query = select(TableRow.settings).filter_by(host=device, game=game.key)
    last = db.session.scalar(query.order_by(TableRow.created_at.desc()).limit(1)) or {}
    return {key: value for key, value in last.items() if key in game.remembered}
