"""What brings a page up to date. The reply to its action, its stream and its polls all carry this."""

from dataclasses import replace
from functools import lru_cache

from flask import Response, request

from companion.screens.layout import screen
from companion.tables.live.circumstances import Circumstances
from companion.tables.table import Table
from companion.web.rendering.sections import Rendered, render
from companion.web.rendering.style import TableStyle
from companion.web.visitor import Visitor


def digests_of_page() -> frozenset[str]:
    return frozenset(request.args.get("has", "").split("."))


def label_of(table: Table, sections: Rendered) -> str:
    """The version lets a page drop an update that comes late. The checksum shows if it has missed one."""
    return f"{table.version} {table.prompt} {sections.checksum}"


def _render(visitor: Visitor, table: Table, now: Circumstances) -> Rendered:
    sections = screen(visitor.page_view(table, now))
    return render(sections, TableStyle.of(table, visitor.language, visitor.for_child))


_render_once = lru_cache(maxsize=64)(_render)


def screen_for(visitor: Visitor, table: Table, now: Circumstances) -> Rendered:
    """A page's stream and the reply to its action share this. In a lobby it also depends on the network."""
    if visitor.page_seat != (seat := visitor.seat_on_page(table)):
        visitor = replace(visitor, page_seat=seat)
    with visitor.live.rendering:
        return (_render_once if table.timeline else _render)(visitor, table, now)


def update_response(visitor: Visitor) -> Response:
    table = visitor.table
    sections = screen_for(visitor, table, visitor.circumstances(table))
    headers = {"Table-Update": label_of(table, sections)}
    return Response(sections.missing_from(digests_of_page()), headers=headers)
