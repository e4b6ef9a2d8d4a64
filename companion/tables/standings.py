"""Evenings added up: each regular's record in each game, and the gallery."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import func, select

from companion.games.text import fold
from companion.store.models import TableRow, db
from companion.tables import archive, persistence
from companion.tables.table import Caller

VIEWERS_KEPT = 16


@dataclass
class Regular:
    name: str  # as it was written last
    best_score: int
    games: int = 0
    wins: int = 0
    guesses: int = 0
    hits: int = 0
    riddles: int = 0
    riddle_points: int = 0

    def add(self, result: dict[str, Any]) -> None:
        self.best_score = max(self.best_score, result["score"])
        self.games += 1
        self.wins += result["won"]
        self.guesses += result["guesses"]
        self.hits += result["hits"]
        self.riddles += result["riddles"]
        self.riddle_points += result["riddle_points"]

    @property
    def hit_percent(self) -> int | None:
        return round(100 * self.hits / self.guesses) if self.guesses else None

    @property
    def points_per_riddle(self) -> float | None:
        return round(self.riddle_points / self.riddles, 1) if self.riddles else None


class Exhibit(NamedTuple):
    code: str
    piece: int
    word: str
    name: str
    colour: int
    photo: int | None


class Totals(NamedTuple):
    regulars: dict[str, list[Regular]]  # by game, the most wins first
    gallery: list[Exhibit]  # the newest first


class Standings:
    """A viewer's totals are kept until a finished game is added, changed or deleted."""

    def __init__(self) -> None:
        self._kept = lru_cache(VIEWERS_KEPT)(_add_up)

    def seen_by(self, caller: Caller) -> Totals:
        changes = select(func.count(), func.sum(TableRow.finished_at), func.sum(TableRow.revision))
        stamp = db.session.execute(changes.where(TableRow.finished_at.is_not(None))).one()
        return self._kept(caller, tuple(stamp))


def _add_up(caller: Caller, _stamp: tuple[object, ...]) -> Totals:
    query = select(TableRow.code, TableRow.game, TableRow.results).filter_by(practice=False)
    query = query.where(TableRow.finished_at.is_not(None), archive.visible_to(caller))
    regulars: dict[str, dict[str, Regular]] = {}
    gallery: list[Exhibit] = []
    for code, game, stored in db.session.execute(query.order_by(TableRow.finished_at.desc())).all():
        if results := stored or persistence.add_results(code):
            known = regulars.setdefault(game, {})
            for each in results["seats"]:
                known.setdefault(fold(each["name"]), Regular(each["name"], each["score"])).add(each)
            gallery += [Exhibit(code, **each) for each in results["pieces"]]
    return Totals(
        {game: sorted(each.values(), key=_rank) for game, each in sorted(regulars.items())}, gallery
    )


def _rank(regular: Regular) -> tuple[int, int, int, str]:
    return -regular.wins, regular.games, -regular.best_score, fold(regular.name)
