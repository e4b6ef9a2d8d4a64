"""A table's whole page, and its panels."""

from typing import Any

from flask import render_template, url_for
from markupsafe import Markup

from companion.screens import layout, panels
from companion.screens.build_view import feed, undo_choices
from companion.screens.feedback import NO_FEEDBACK, Feedback
from companion.screens.page_view import PageAddress, PageView, PanelRequest
from companion.tables.storage import notes
from companion.tables.table import Table
from companion.web.incoming.forms import from_htmx, number_in_query
from companion.web.rendering.sections import render, render_afresh, slot
from companion.web.rendering.style import TableStyle
from companion.web.visitor import Visitor


def page_url(here: PageAddress) -> str:
    return url_for("play.screen" if here.as_screen else "play.page", **here.args | {"screen": None})


def view_now(visitor: Visitor) -> PageView:
    table = visitor.table
    return visitor.page_view(table, visitor.circumstances(table), whole_page=True)


def table_page(visitor: Visitor, feedback: Feedback = NO_FEEDBACK) -> str:
    table = visitor.table
    view = visitor.page_view(table, visitor.circumstances(table), feedback, whole_page=True)
    html = render(layout.screen(view), TableStyle.of(table, visitor.language, visitor.for_child)).whole()
    return render_template(
        "table/page.html",
        game=view.game,
        code=table.code,
        here=view.here,
        version=table.version,
        prompt=table.prompt,
        **_content(html, table, view),
    )


def panel_page(visitor: Visitor, name: str, feedback: Feedback = NO_FEEDBACK) -> str:
    """For the sheet over the page or, without scripts, as a page of its own."""
    table, number, page = visitor.table, number_in_query("n"), number_in_query("page")
    view = visitor.page_view(table, visitor.circumstances(table), feedback, whole_page=True)
    view, seat = view._replace(network=visitor.network(table)), view.you

    def position_at(wanted: int) -> tuple[int, int, object]:
        history = table.playing.history()
        step = min(max(wanted, 0), len(history) - 1)
        return step, len(history) - 1, table.game.view(history[step])

    asked = PanelRequest(
        view,
        number,
        page or 0,
        visitor.language,
        visitor.services.tables.world.draw,
        position_at,
        notes=lambda: {} if seat is None else notes.read_notes(table, seat),
        history=lambda: feed(tuple(reversed(table.playing.lines))),
        undo_choices=undo_choices(table, visitor.caller, seat),
        figures=table.figures,
    )
    panel = panels.panel(name, asked)
    own_url = url_for("panels.panel", name=name, n=number, page=page, **view.here.args)
    return render_template(
        "panels/sheet.html" if from_htmx() else "panels/page.html",
        game=table.game.key,
        here=view.here,
        name=name,
        version=table.version,
        prompt=table.prompt if panel.for_one_decision else None,
        refresh_url=own_url if panel.live else None,
        **_content(render_afresh(panel, view), table, view),
    )


def _content(html: str, table: Table, view: PageView) -> dict[str, Any]:
    """Sections leave out the version, which changes all the time, but a plain form has to send it."""
    stamp = render_template("table/stamp.html", version=table.version, prompt=table.prompt)
    has_place = f'id="{view.feedback.place}"' in html
    return {
        "content": Markup(html.replace(slot("stamp"), stamp)),
        "again": view.feedback.again,
        "message": "" if has_place else view.feedback.message,
    }
