"""Evenings added up: each regular's record in each game, and the gallery."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import Integer, func, literal_column, select

from companion.games.text import name_key
from companion.store.models import TableRow, db
from companion.tables.storage import archive, persistence
from companion.tables.table import Caller

BATCH_SIZE = 50
BATCHES_KEPT = 1024

_ROW = literal_column("game_table.rowid", Integer)
_COUNTS = ("guesses", "hits", "riddles", "riddle_points")


@dataclass
class Regular:
    name: str  # as it was written last
    best_score: int | None  # None for someone who has left every game early
    games: int = 0
    wins: int = 0
    guesses: int = 0
    hits: int = 0
    riddles: int = 0
    riddle_points: int = 0

    def add(self, other: "Regular") -> None:
        self.best_score = max(
            (each for each in (self.best_score, other.best_score) if each is not None), default=None
        )
        for count in ("games", "wins", *_COUNTS):
            setattr(self, count, getattr(self, count) + getattr(other, count))

    @property
    def hit_percent(self) -> int | None:
        return round(100 * self.hits / self.guesses) if self.guesses else None

    @property
    def points_per_riddle(self) -> float | None:
        return round(self.riddle_points / self.riddles, 1) if self.riddles else None


class GalleryItem(NamedTuple):
    code: str
    piece: int
    word: str
    name: str
    colour: int
    photo: int | None
    figure: int | None = None  # its version, if it is shown in the photo's place


class Totals(NamedTuple):
    regulars: dict[str, list[Regular]]  # by game, the most wins first
    gallery: list[GalleryItem]  # the newest first


class Batch(NamedTuple):
    """Tables that were opened one after another. Its sums change whenever one of its finished games does."""

    number: int
    finished: int
    finishing_times: int
    revisions: int


class Standings:
    """Totals are kept for each viewer and batch, so that a new game costs one batch and not all."""

    def __init__(self) -> None:
        self._batch = lru_cache(BATCHES_KEPT)(_read_batch)

    def seen_by(self, caller: Caller, without: frozenset[str] = frozenset()) -> Totals:
        """`without` has the codes of games to leave out."""
        number = _ROW // BATCH_SIZE
        query = select(number, func.count(), func.sum(TableRow.finished_at), func.sum(TableRow.revision))
        query = query.where(TableRow.finished_at.is_not(None)).group_by(number).order_by(number.desc())
        batches = [Batch._make(each) for each in db.session.execute(query)]
        left_out = db.session.execute(select(number, TableRow.code).where(TableRow.code.in_(without))).all()
        return _added_up(
            self._batch(caller, each, frozenset(code for place, code in left_out if place == each.number))
            for each in batches
        )


def _read_batch(caller: Caller, batch: Batch, without: frozenset[str]) -> Totals:
    first = batch.number * BATCH_SIZE
    query = select(TableRow.code, TableRow.game, TableRow.results, TableRow.finished_at).filter_by(
        practice=False
    )
    query = query.where(
        _ROW.between(first, first + BATCH_SIZE - 1), archive.was_at(caller), TableRow.code.not_in(without)
    )
    rows = db.session.execute(query.order_by(_ROW.desc())).all()
    games = (
        (row, row.results or persistence.add_results(row.code)) for row in rows if row.finished_at is not None
    )
    return _added_up(_one_game(row.code, row.game, results) for row, results in games if results)


def _one_game(code: str, game: str, results: dict[str, Any]) -> Totals:
    regulars = [
        Regular(each["name"], each["score"], 1, int(each["won"]), *(each[key] for key in _COUNTS))
        for each in results["seats"]
    ]
    return Totals(
        {game: regulars} if regulars else {}, [GalleryItem(code, **each) for each in results["pieces"]]
    )


def _added_up(parts: Iterable[Totals]) -> Totals:
    """The newest part comes first."""
    regulars: dict[str, dict[str, Regular]] = {}
    gallery: list[GalleryItem] = []
    for part in parts:
        gallery += part.gallery
        for game, rows in part.regulars.items():
            known = regulars.setdefault(game, {})
            for each in rows:
                known.setdefault(name_key(each.name), Regular(each.name, each.best_score)).add(each)
    return Totals(
        {game: sorted(each.values(), key=_rank) for game, each in sorted(regulars.items())}, gallery
    )


def _rank(regular: Regular) -> tuple[int, int, int, str]:
    return -regular.wins, regular.games, -(regular.best_score or 0), name_key(regular.name)
