"""The live stream, and the page's signs of life. Nothing here touches the database once it runs."""

import time
from collections.abc import Iterator

from flask import Blueprint, Response, request

from companion.tables.audience import Listener
from companion.web.access import find_room
from companion.web.forms import number_in_query, own_seat_in_query
from companion.web.identity import device
from companion.web.services import services
from companion.web.viewer import Viewer

HEARTBEAT_SECONDS = 2.0
SILENT_TAB_SECONDS = 30.0  # a dead phone never hangs up, and its stream holds a thread

blueprint = Blueprint("live", __name__, url_prefix="/t/<code>")


@blueprint.get("/events")
def events(code: str) -> Response:
    room = find_room(code)
    viewer = Viewer(room, own_seat_in_query(room.table))
    listener = Listener(device(), request.args.get("tab"))
    for earlier in room.audience.of_tab(listener.device, listener.tab):
        earlier.dismiss()
    switchboard = services().hall.switchboard
    switchboard.connect(listener)
    room.audience.add(listener)
    room.audience.saw(listener.device)

    def hang_up() -> None:
        room.audience.remove(listener)
        switchboard.disconnect(listener)

    response = Response(_pushes(viewer, listener), mimetype="text/event-stream")
    response.headers["X-Accel-Buffering"] = "no"
    response.call_on_close(hang_up)
    return response


def _pushes(viewer: Viewer, listener: Listener) -> Iterator[str]:
    room, shown = viewer.room, None
    next_beat = time.monotonic() + HEARTBEAT_SECONDS
    while True:
        listener.bell.clear()
        if listener.dismissed or room.erased:
            return
        if (moment := viewer.now()) != shown:
            shown = moment
            yield "event: view\ndata:" + viewer.fragment(moment).replace("\n", "\ndata:") + "\n\n"
        viewer.draw_ahead(moment)
        if time.monotonic() >= next_beat:
            next_beat = time.monotonic() + HEARTBEAT_SECONDS
            if listener.tab is None:
                room.audience.saw(listener.device)
            elif time.monotonic() - listener.heard_at > SILENT_TAB_SECONDS:
                return
            room.audience.take_attendance()
            yield "event: heartbeat\ndata:\n\n"
        listener.bell.wait(next_beat - time.monotonic())


@blueprint.get("/live")
def poll(code: str) -> str:
    """The same fragment, for a tab that has no stream."""
    room = find_room(code)
    room.audience.saw(device())
    viewer = Viewer(room, number_in_query("seat"))
    return viewer.fragment(viewer.now())


@blueprint.post("/here")
def here(code: str) -> tuple[str, int]:
    audience = find_room(code).audience
    for listener in audience.of_tab(device(), request.args.get("tab")):
        listener.heard_at = time.monotonic()
    audience.saw(device())
    return "", 204


@blueprint.post("/away")
def away(code: str) -> tuple[str, int]:
    audience = find_room(code).audience
    for listener in audience.of_tab(device(), request.args.get("tab")):
        listener.dismiss()
    if not any(each.device == device() and not each.dismissed for each in audience.listeners):
        audience.left(device())
    return "", 204
