"""What brings a tab up to date. The reply to its action, its stream and its polls all carry this."""

from collections.abc import Set
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from flask import Response, request

from companion.screens.layout import screen
from companion.tables.table import Table
from companion.tables.view import Circumstances
from companion.web.rendering.sections import Rendered
from companion.web.rendering.style import use_look_of
from companion.web.visitor import Visitor


class Screen(NamedTuple):
    label: str  # the version, the prompt, and the sum of all digests, by which a tab checks what it has
    sections: Rendered

    def missing_from(self, digests: Set[str]) -> str:
        return "".join(self.sections.missing_from(digests))


def digests_of_tab() -> frozenset[str]:
    return frozenset(request.args.get("has", "").split("."))


def _render(visitor: Visitor, table: Table, now: Circumstances) -> Screen:
    view = visitor.page_view(table, now)
    sections = visitor.services.renderer.render(screen(view), use_look_of(table))
    return Screen(f"{table.version} {view.table.prompt} {sections.checksum}", sections)


_render_once = lru_cache(maxsize=64)(_render)


def screen_for(visitor: Visitor, table: Table, now: Circumstances) -> Screen:
    """A tab's stream and the reply to its action share it. A lobby's depends on the network too."""
    visitor = replace(visitor, page_seat=visitor.seat_on_page(table))
    with visitor.live.rendering:
        return (_render_once if table.timeline else _render)(visitor, table, now)


def update_response(visitor: Visitor) -> Response:
    table = visitor.table
    current = screen_for(visitor, table, visitor.circumstances(table))
    return Response(current.missing_from(digests_of_tab()), headers={"Table-Update": current.label})
