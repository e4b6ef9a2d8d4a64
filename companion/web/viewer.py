"""One browser tab's window on a table, and the live fragment that it shows."""

from functools import lru_cache
from typing import Any, NamedTuple

from flask import request
from jinja2 import Environment

from companion.tables.room import Room
from companion.tables.table import Table
from companion.tables.view import is_idle, view_of
from companion.web.access import device, own_origin
from companion.web.feedback import NO_FEEDBACK, Feedback
from companion.web.language import current_environment
from companion.web.services import Services, services


class Moment(NamedTuple):
    """All that changes in a view. While it is equal, there is nothing to push."""

    table: Table
    present: frozenset[str]
    idle: bool


class _Angle(NamedTuple):
    device: str
    seat: int | None
    screen: bool
    urls: tuple[str, ...]
    local_only: bool


class Viewer:
    """Keeps what it needs of the request, so that a stream can outlive it."""

    def __init__(self, room: Room, wanted: int | None) -> None:
        self.room = room
        self.wanted = wanted
        self.device = device()
        self.screen = request.endpoint == "play.screen" or "screen" in request.args
        self.env = current_environment()
        self.origin = own_origin()
        self.services: Services = services()

    def now(self) -> Moment:
        table = self.room.table
        return Moment(table, self.room.audience.present, is_idle(table, self.services.hall.world.now()))

    def draw_ahead(self, moment: Moment) -> None:
        upcoming = self.room.upcoming
        if upcoming is not moment.table:
            self.fragment(Moment(upcoming, moment.present, is_idle(upcoming, self.services.hall.world.now())))

    def seat(self, table: Table) -> int | None:
        """Looked up afresh each time, so that a signed-out phone gets no more."""
        own = () if self.screen else table.seats_of(self.device)
        if table.timeline and not table.game.has_secrets:
            own = tuple(seat for seat in own if seat in table.timeline.standing.waiting) or own
        return self.wanted if self.wanted in own else next(iter(own), None)

    def urls(self, table: Table) -> tuple[str, ...]:
        return self.services.reach.ranked(table.address, self.origin)

    def context(self, feedback: Feedback = NO_FEEDBACK) -> dict[str, Any]:
        moment = self.now()
        return _context(moment, self._angle(moment.table), feedback)

    def fragment(self, moment: Moment) -> str:
        return _fragment(self.env, moment, self._angle(moment.table))

    def _angle(self, table: Table) -> _Angle:
        urls = () if table.timeline else self.urls(table)
        return _Angle(self.device, self.seat(table), self.screen, urls, self.services.reach.local_only)


def _context(moment: Moment, angle: _Angle, feedback: Feedback) -> dict[str, Any]:
    view = view_of(moment.table, angle.device, angle.seat, moment.present, idle=moment.idle)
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
