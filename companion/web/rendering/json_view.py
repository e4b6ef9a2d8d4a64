"""A view as the JSON interface gives it."""

from typing import Any

from companion.screens.build_view import view_of
from companion.screens.page_view import PageAddress
from companion.tables.live.circumstances import Circumstances
from companion.tables.table import COLOURS, Caller, Table
from companion.web.incoming.language import current_language


def json_view(table: Table, caller: Caller, seat: int | None) -> dict[str, Any]:
    view = view_of(table, caller, seat, Circumstances(), PageAddress(table.code))
    timeline = table.timeline
    return {
        "code": table.code,
        "game": view.game,
        "version": table.version,
        "you": view.you,
        "yours": view.yours,
        "host": view.host,
        "seats": [
            {
                "seat": each.seat,
                "name": each.name,
                "claimed": each.claimed,
                "colour": COLOURS[each.colour],
                "computer": each.level,
            }
            for each in view.seats
        ],
        "settings": view.settings.model_dump(mode="json"),
        "state": table.game.summary(timeline.state, seat) if timeline else None,
        "details": table.game.details(timeline.state, seat, current_language(), table.computers)
        if timeline
        else None,
        "prompt": table.prompt,
        "waiting": view.status.waiting if view.status else [],
        "undo": {"entry": view.undo.line.number, "at_once": view.undo.at_once} if view.undo else None,
        "requests": [
            *(
                {"request": each.number, "type": each.type, "seat": each.seat, "ends_game": each.ends_game}
                for each in view.proposals
            ),
            *(
                {"request": each.number, "type": "new_phone", "seat": each.seat}
                | ({"guest": each.name} if each.seat is None else {"asked_by": each.asked_by})
                for each in view.claims
            ),
        ],
        "handovers": [each.handover._asdict() for each in view.seats if each.handover],
        "seconds_left": None if table.time_left is None else table.time_left // 1000,
        "last_lap": view.status is not None and view.status.timing.last_lap,
        "rematch": table.rematch,
        "guests": [{"name": each.name, "points": each.points} for each in view.guests],
        "guest": view.guest
        and {"name": view.guest.name, "guesses": {g.piece: g.text for g in view.guest.guesses}},
    }
