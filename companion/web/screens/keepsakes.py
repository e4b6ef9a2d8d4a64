"""What remains of a game: its photos, its story and its record."""

import base64
import json
from typing import Literal

from flask import Blueprint, Response, request
from flask.typing import ResponseReturnValue

from companion.tables import photos
from companion.tables.record import write_record
from companion.tables.refusals import NotAPicture
from companion.tables.table import Table
from companion.web.access import YEAR, find_room
from companion.web.forms import number_in_query
from companion.web.identity import device
from companion.web.language import render
from companion.web.replies import changed

blueprint = Blueprint("keepsakes", __name__, url_prefix="/t/<code>")


@blueprint.post("/photos/<int:piece>")
def upload_photo(code: str, piece: int) -> ResponseReturnValue:
    room, seat = find_room(code), number_in_query("seat")
    upload = request.files.get("photo")
    photos.check_sculptor(room.table, device(), piece)
    if upload is None:
        raise NotAPicture(field="photo")
    photos.store_photo(room, device(), piece, upload.stream)
    return changed(room, room.table, seat)


@blueprint.get("/photos/<int:piece>/<any(small, large):size>.jpg")
def photo(code: str, piece: int, size: Literal["small", "large"]) -> Response:
    response = Response(photos.read_photo(find_room(code).table, piece, size), mimetype="image/jpeg")
    if "v" in request.args:
        response.headers["Cache-Control"] = f"private, max-age={YEAR}"
    return response


@blueprint.get("/record")
def record(code: str) -> Response:
    table = find_room(code).table
    content = json.dumps(write_record(table.public, table.names, table.settings), ensure_ascii=False)
    return _download(Response(content, mimetype="application/json"), table, "json")


@blueprint.get("/story")
def story(code: str) -> ResponseReturnValue:
    table = find_room(code).table
    timeline, keep = table.public, "download" in request.args
    page = render(
        "story.html",
        code=table.code,
        game=table.game.key,
        names=table.names,
        played_at=table.created_at,
        winners=timeline.standing.winners,
        story=table.game.story(timeline.history()),
        pictures={piece: _picture(table, piece, inline=keep) for piece in table.photos},
        keep=keep,
    )
    return _download(Response(page), table, "html") if keep else page


def _picture(table: Table, piece: int, *, inline: bool) -> str:
    if not inline:
        return f"/t/{table.code}/photos/{piece}/large.jpg?v={table.photos[piece]}"
    return "data:image/jpeg;base64," + base64.b64encode(photos.read_photo(table, piece, "large")).decode()


def _download(response: Response, table: Table, suffix: str) -> Response:
    response.headers.set(
        "Content-Disposition", "attachment", filename=f"{table.game.key}-{table.code}.{suffix}"
    )
    return response
