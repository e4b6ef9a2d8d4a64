"""What brings a tab up to date. The reply to its action, its stream and its polls all carry this."""

from collections.abc import Set
from typing import NamedTuple

from flask import Response, request

from companion.screens.layout import screen
from companion.tables.table import Table
from companion.tables.view import Circumstances
from companion.web.visitor import Visitor


class Update(NamedTuple):
    label: str  # the version, the prompt, and the sum of all digests, by which a tab checks what it has
    html: str
    digests: frozenset[str]


def digests_of_tab() -> frozenset[str]:
    return frozenset(request.args.get("has", "").split("."))


def update_for(visitor: Visitor, table: Table, now: Circumstances, has: Set[str]) -> Update:
    view = visitor.page_view(table, now)
    rendered = visitor.services.renderer.render(screen(view), visitor.language)
    digests = frozenset(rendered.digests())
    checksum = sum(int(each, 16) for each in digests)
    return Update(
        f"{table.version} {view.table.prompt} {checksum}", "".join(rendered.missing_from(has)), digests
    )


def update_response(visitor: Visitor) -> Response:
    table = visitor.table
    update = update_for(visitor, table, visitor.circumstances(table), digests_of_tab())
    return Response(update.html, headers={"Table-Update": update.label})
