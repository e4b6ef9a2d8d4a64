"""The live stream, and the page's signs of life. Nothing here touches the database once it runs."""

import time
from collections.abc import Iterator, Set
from contextvars import copy_context
from functools import lru_cache

from flask import Blueprint, Response, request
from flask.typing import ResponseReturnValue

from companion.games.refusals import Forbidden
from companion.tables.crashes import log_crash
from companion.tables.live.circumstances import Circumstances
from companion.tables.live.streams import Stream
from companion.tables.table import Table
from companion.web.incoming.forms import NoFields, read
from companion.web.rendering.sections import Rendered
from companion.web.rendering.updates import digests_of_page, label_of, screen_for, update_response
from companion.web.table_route import table_route
from companion.web.visitor import Visitor

HEARTBEAT_SECONDS = 2.0
SILENT_TAB_SECONDS = 30.0  # a dead phone never hangs up, and its stream holds a thread
IDLE_SECONDS = 30.0  # until a page at a quiet table reports in again

_HEARTBEAT = "event: heartbeat\ndata:\n\n"

blueprint = Blueprint("live", __name__, url_prefix="/t/<code>")


@blueprint.get("/events")
@table_route
def events(visitor: Visitor) -> ResponseReturnValue:
    if visitor.names_anothers_seat:
        raise Forbidden("not_your_seat")
    live, limit = visitor.live, visitor.services.tables.stream_limit
    context = copy_context()  # templates need the request for `url_for`, after this route has returned

    @lru_cache(maxsize=2)
    def render(table: Table, now: Circumstances) -> Rendered:
        return context.copy().run(screen_for, visitor, table, now)

    stream = Stream(visitor.device, request.args.get("tab"), render)
    for earlier in live.streams.of_tab(stream.device, stream.tab):
        earlier.close()
    limit.admit(stream)
    live.streams.add(stream)
    live.presence.saw(stream.device)

    def hang_up() -> None:
        live.streams.remove(stream)
        limit.release(stream)

    def pushes(has: Set[str]) -> Iterator[str]:
        try:
            yield from _pushes(visitor, stream, has)
        except Exception as error:  # Flask's error handlers are past; the page will connect again
            log_crash(error)

    response = Response(pushes(digests_of_page()), mimetype="text/event-stream")
    response.headers["X-Accel-Buffering"] = "no"
    response.call_on_close(hang_up)
    return response


def _pushes(visitor: Visitor, stream: Stream, has: Set[str]) -> Iterator[str]:
    live, sent_label = visitor.live, None
    next_beat = next_check = time.monotonic() + HEARTBEAT_SECONDS
    while True:
        stream.wakeup.clear()
        if stream.closed or live.erased:
            return
        table = live.table
        screen = stream.render(table, visitor.circumstances(table))
        if (label := label_of(table, screen)) != sent_label:
            yield f"event: view\nid: {label}\ndata: {screen.missing_from(has)}\n\n"
            if stream.tab and sent_label is None:
                yield _HEARTBEAT  # a page that misses this one knows that a proxy holds its stream back
            sent_label, has = label, screen.digests
            next_beat = time.monotonic() + HEARTBEAT_SECONDS
        if (upcoming := live.upcoming) is not table:
            # The disk is busy with its commit. One thread renders all screens sooner than five taking turns.
            now = visitor.circumstances(upcoming)
            for each in live.streams:
                each.render(upcoming, now)
        if time.monotonic() >= next_check:
            next_check = time.monotonic() + HEARTBEAT_SECONDS
            if stream.tab is None:
                live.presence.saw(stream.device)
            elif time.monotonic() - stream.heard_at > SILENT_TAB_SECONDS:
                return
            live.presence.drop_the_silent()
        if time.monotonic() >= next_beat:
            next_beat = time.monotonic() + HEARTBEAT_SECONDS
            yield _HEARTBEAT
        stream.wakeup.wait(next_beat - time.monotonic())


@blueprint.get("/live")
@table_route
def poll(visitor: Visitor) -> ResponseReturnValue:
    """For a page without a stream, or one that asks whether the request that it `sent` has arrived."""
    visitor.live.presence.saw(visitor.device)
    arrived = "sent" in request.args and visitor.live.has_received((visitor.device, request.args["sent"]))
    response = update_response(visitor)
    if arrived:
        response.headers["Table-Arrived"] = "true"
    return response


@blueprint.post("/here")
@table_route
def here(visitor: Visitor) -> ResponseReturnValue:
    read(NoFields)
    pause = IDLE_SECONDS if "idle" in request.args else 0
    for stream in visitor.live.streams.of_tab(visitor.device, request.args.get("tab")):
        stream.heard_at = time.monotonic() + pause
    visitor.live.presence.saw(visitor.device, pause)
    return "", 204


@blueprint.post("/away")
@table_route
def away(visitor: Visitor) -> ResponseReturnValue:
    read(NoFields)
    streams = visitor.live.streams
    for stream in streams.of_tab(visitor.device, request.args.get("tab")):
        stream.close()
    if not streams.of_device(visitor.device):
        visitor.live.presence.left(visitor.device)
        if visitor.table.seats_of(visitor.device):
            visitor.live.pages_closed.add(visitor.device)
    return "", 204
