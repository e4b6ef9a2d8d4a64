"""Who is asking at which table, and as which seat. It is worked out once a request."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from flask import request

from companion.games.refusals import Missing
from companion.screens.build_view import view_of
from companion.screens.feedback import NO_FEEDBACK, Feedback
from companion.screens.page_view import NO_NETWORK, Network, PageAddress, PageView
from companion.tables.live import clock
from companion.tables.live.circumstances import Circumstances, circumstances
from companion.tables.live.live_table import LiveTable
from companion.tables.seating import covers
from companion.tables.table import Caller, Table, choose_seat
from companion.web.incoming.forms import CommonFields, from_htmx, number_in_query, read_part, receipt
from companion.web.incoming.identity import CHILD_COOKIE, caller, usual_name
from companion.web.incoming.language import current_language
from companion.web.incoming.security import own_origin
from companion.web.incoming.tips import wants_tips
from companion.web.services import Services, services


@dataclass(frozen=True)
class Visitor:
    live: LiveTable
    caller: Caller
    page_seat: int | None  # the seat that the address names
    as_screen: bool
    focus: int | None
    open_folds: frozenset[str]
    language: str
    for_child: bool  # who cannot read yet
    origin: str
    services: Services
    usual_name: str
    tips: bool

    @classmethod
    def at(cls, code: str) -> "Visitor":
        asking, shared = caller(), services()
        try:
            live = shared.tables.find(code)
        except Missing:
            shared.limits.count_wrong_code()
            raise
        shared.limits.check_not_guessing(
            known=live.table.knows(asking) or bool(live.table.guest_on(asking.device))
        )
        clock.tick(live, shared.tables.world)
        if asking.device in live.pages_closed and request.endpoint != "live.away":
            # A hidden page goes on with its script. Whoever opens a new one may be someone else.
            if request.endpoint in ("play.page", "panels.panel") and not from_htmx():
                live.change(lambda table: covers.lock(table, asking.device))
            if request.blueprint in ("live", "seats"):
                live.pages_closed.discard(asking.device)
        if asking.device == live.table.host:
            live.host_heard_at = time.monotonic()
        elif not asking.owner and not live.phone_came:
            live.phone_came = True
            live.streams.wake()
        return cls(
            live,
            asking,
            page_seat=number_in_query("seat"),
            as_screen=request.endpoint == "play.screen" or "screen" in request.args,
            focus=number_in_query("focus"),
            open_folds=frozenset(request.args.get("open", "").split(".")),
            language=current_language(),
            for_child=request.cookies.get(CHILD_COOKIE) == "on",
            origin=own_origin(),
            services=shared,
            usual_name="" if live.table.seats_of(asking.device) else usual_name(),
            tips=wants_tips(live.table, asking.device),
        )

    @property
    def table(self) -> Table:
        return self.live.table

    @property
    def device(self) -> str:
        return self.caller.device

    @cached_property
    def _sent(self) -> CommonFields:
        return read_part(CommonFields) if request.method == "POST" else CommonFields()

    @property
    def named_seat(self) -> int | None:
        """The seat that the body names, or else the address."""
        return self.page_seat if self._sent.seat is None else self._sent.seat

    @property
    def names_anothers_seat(self) -> bool:
        """As after the seat has moved, or with a link that was passed on."""
        return self.page_seat not in (None, *self.table.seats_of(self.device))

    def acting_seat(self) -> int | None:
        return self.table.seat_for(self.device, self.named_seat)

    def change(self, edit: Callable[[Table], Table]) -> Table:
        return self.live.change(edit, receipt=receipt(self.device, self._sent.id))

    def circumstances(self, table: Table) -> Circumstances:
        return circumstances(self.live, table, self.services.tables.world.steady_now())

    def network(self, table: Table) -> Network:
        reach = self.services.reach
        urls = reach.ranked(table.address, self.origin)
        only_virtual = any(
            reach.is_virtual(url) for url in urls[:1] if url not in (table.address, self.origin)
        )
        return Network(urls, reach.local_only, only_virtual)

    def page_view(
        self, table: Table, now: Circumstances, feedback: Feedback = NO_FEEDBACK, *, whole_page: bool = False
    ) -> PageView:
        """The one place that decides whose secrets a page, panel or stream holds."""
        seat = self.seat_on_page(table)
        covered = seat is not None and covers.in_use(table) and table.seats[seat].covered
        shown, hidden = (None, seat) if covered else (seat, None)
        # In the lobby a seat's number can still change, so addresses do not name it.
        named = seat if table.timeline else None
        here = PageAddress(table.code, named, self.as_screen, None if covered else self.focus)
        return view_of(table, self.caller, shown, now, here, behind_cover=hidden)._replace(
            network=NO_NETWORK if table.timeline else self.network(table),
            feedback=feedback,
            open_folds=None if whole_page else self.open_folds,
            usual_name=self.usual_name,
            tips=self.tips,
            may_open_tables=self.caller.owner or not self.services.owner_only,
        )

    def seat_on_page(self, table: Table) -> int | None:
        own = () if self.as_screen else table.seats_of(self.device)
        if table.timeline and not table.game.has_secrets:  # a shared device follows the turn
            own = tuple(seat for seat in own if seat not in table.away) or own
            own = tuple(seat for seat in own if seat in table.timeline.status.waiting) or own
        return choose_seat(own, self.page_seat, covers.open_seat(table, self.device))
