"""The whole of a table's screen, round a game's own content."""

from typing import Literal

from companion.screens import absence, lobby, notices, visitors
from companion.screens.catalog import SCREENS
from companion.screens.page_view import PageView
from companion.screens.section import Section, empty

Kind = Literal["lobby", "phone", "screen"]


def screen(view: PageView) -> Section:
    here = view.here
    kind: Kind = "lobby" if not view.status else "phone" if here.seat is not None else "screen"
    private_seat = view.you if view.status and view.has_secrets else None
    in_bar = SCREENS[view.game].in_bar(view) if view.status and view.you is not None else None
    children = (
        Section(
            "table/bar.html",
            in_bar or Section("table/brand.html", game=view.game, code=here.code),
            _undo(view),
            _clock(view),
            here=here,
            with_sound=kind == "screen",
        ),
        notices.notices(view),
        notices.just_moved(view),
        notices.passing(view),
        _content(view),
        visitors.onlooker(view),
        absence.absence(view),
        Section("table/action_form.html", slot="act", here=here),
        Section(
            "table/connection.html",
            here=here,
            private_seat=private_seat,
            over=bool(view.status and view.status.over),
        ),
        Section(
            "table/waiting.html", seats=view.status.waiting if view.status else (), for_you=view.waited_for
        ),
    )
    is_stage = kind == "screen" or (kind == "lobby" and (view.host or here.as_screen))
    return Section(
        "table/layout.html",
        *children,
        slot="table",
        game=view.game,
        kind=kind,
        is_stage=is_stage,
        alone=view.alone,
    )


def _undo(view: PageView) -> Section:
    """For a mis-tap that goes back at once, an answer and an ending. The menu has any other, and names it."""
    undo, status = view.undo, view.status
    if not (undo and status):
        return empty("undo")
    line = undo.line
    is_own_tap = view.you == line.maker and not line.approved_by
    is_own_answer = is_own_tap and view.feed[0].line is line and line.events[0].kind == "answered"
    if not (undo.is_a_slip or status.over or is_own_answer):
        return empty("undo")
    is_for_another = undo.is_a_slip and line.by is not None and line.seat is not None
    event = line.events[0] if is_for_another and view.you is None else None
    return Section("table/undo.html", entry=line.number, at_once=undo.at_once, event=event)


def _clock(view: PageView) -> Section:
    status = view.status
    if status and not status.over and view.practice and view.has_secrets:
        return Section("table/skipping.html", slot="clock", here=view.here)
    if not status or status.over or (view.minutes_left is None and not status.timing.last_lap):
        return empty("clock")
    return Section(
        "table/clock.html", here=view.here, minutes=None if status.timing.last_lap else view.minutes_left
    )


def _content(view: PageView) -> Section:
    game = SCREENS[view.game]
    if not view.status:
        return lobby.lobby(view, game.settings(view) if game.settings else empty("box"))
    if cover := view.cover:
        asked = any(each.yours and each.seat == cover.seat for each in view.claims)
        return Section(
            "table/cover.html",
            slot="content",
            here=view.here,
            cover=cover,
            may_ask_table=cover.has_pin and not asked,
            feedback=view.feedback,
        )
    return game.table_screen(view) if view.you is None else game.phone(view)
