"""One browser tab's window on a table, and the live fragment that it shows."""

from functools import lru_cache
from typing import Any, NamedTuple

from flask import request
from jinja2 import Environment

from companion.tables import covers
from companion.tables.room import Room
from companion.tables.table import Caller, Table
from companion.tables.view import Circumstances, circumstances, view_of
from companion.web.access import own_origin
from companion.web.feedback import NO_FEEDBACK, Feedback
from companion.web.identity import caller
from companion.web.language import current_environment
from companion.web.services import Services, services


class Moment(NamedTuple):
    """All that changes in a view. While it is equal, there is nothing to push."""

    table: Table
    circumstances: Circumstances


class _Angle(NamedTuple):
    caller: Caller
    seat: int | None
    covered: bool
    screen: bool
    urls: tuple[str, ...]
    local_only: bool


class Viewer:
    """Keeps what it needs of the request, so that a stream can outlive it."""

    def __init__(self, room: Room, wanted: int | None) -> None:
        self.room = room
        self.wanted = wanted
        self.caller = caller()
        self.screen = request.endpoint == "play.screen" or "screen" in request.args
        self.env = current_environment()
        self.origin = own_origin()
        self.services: Services = services()

    def now(self) -> Moment:
        return self._moment(self.room.table)

    def _moment(self, table: Table) -> Moment:
        return Moment(table, circumstances(self.room, table, self.services.hall.world.now()))

    def draw_ahead(self, moment: Moment) -> None:
        upcoming = self.room.upcoming
        if upcoming is not moment.table:
            self.fragment(self._moment(upcoming))

    def _seat(self, table: Table) -> int | None:
        """Looked up afresh each time, so that a signed-out phone gets no more."""
        own = () if self.screen else table.seats_of(self.caller.device)
        if table.timeline and not table.game.has_secrets:
            own = tuple(seat for seat in own if seat in table.timeline.standing.waiting) or own
        choices = (self.wanted, covers.open_seat(table, self.caller.device), *own)
        return next((seat for seat in choices if seat in own), None)

    def urls(self, table: Table) -> tuple[str, ...]:
        return self.services.reach.ranked(table.address, self.origin)

    def context(self, feedback: Feedback = NO_FEEDBACK) -> dict[str, Any]:
        moment = self.now()
        return _context(moment, self._angle(moment.table), feedback)

    def fragment(self, moment: Moment) -> str:
        return _fragment(self.env, moment, self._angle(moment.table))

    def _angle(self, table: Table) -> _Angle:
        seat = self._seat(table)
        covered = seat is not None and covers.in_use(table) and table.seats[seat].covered
        urls = () if table.timeline else self.urls(table)
        return _Angle(self.caller, seat, covered, self.screen, urls, self.services.reach.local_only)


def _context(moment: Moment, angle: _Angle, feedback: Feedback) -> dict[str, Any]:
    shown, hidden = (None, angle.seat) if angle.covered else (angle.seat, None)
    view = view_of(moment.table, angle.caller, shown, moment.circumstances, behind_cover=hidden)
    # In the lobby a seat's number can still change, so addresses do not name it.
    seated = angle.seat is not None and view.standing
    return {
        "t": view,
        "at": Place(
            f"/t/{view.code}", "screen=1" if angle.screen else f"seat={angle.seat}" if seated else ""
        ),
        "screen": angle.screen,
        "urls": angle.urls,
        "local_only": angle.local_only,
        "fb": feedback,
    }


@lru_cache(maxsize=64)
def _fragment(env: Environment, moment: Moment, angle: _Angle) -> str:
    """The phone that acted gets the same fragment twice, as its reply and on its stream."""
    return env.get_template("table/_live.html").render(_context(moment, angle, NO_FEEDBACK))


class Place(NamedTuple):
    """Builds a table's addresses so that they keep this tab's seat, or its being a table screen."""

    base: str
    query: str

    def url(self, path: str = "", more: str = "") -> str:
        query = "&".join(part for part in (self.query, more) if part)
        return f"{self.base}{path}?{query}" if query else self.base + path

    @property
    def page(self) -> str:
        return f"{self.base}/screen" if self.query == "screen=1" else self.url()
