"""Photos of the pieces."""

from datetime import timedelta
from typing import Literal

from flask import Blueprint, Response, request
from flask.typing import ResponseReturnValue

from companion.games.refusals import Malformed
from companion.tables.pictures import figures, photos
from companion.web.rendering.replies import changed
from companion.web.table_route import table_route
from companion.web.visitor import Visitor

_KEPT_SECONDS = int(timedelta(days=365).total_seconds())

blueprint = Blueprint("photos", __name__, url_prefix="/t/<code>/photos/<int:piece>")


@blueprint.post("")
@table_route
def upload(visitor: Visitor, piece: int) -> ResponseReturnValue:
    file = request.files.get("photo")
    photos.check_sculptor(visitor.table, visitor.device, piece)
    if file is None:
        raise Malformed("not_a_picture", field="photo")
    photos.store_photo(visitor.live, visitor.device, piece, file.stream)
    return changed(visitor, visitor.table, visitor.page_seat)


@blueprint.get("/<any(small, large):size>.jpg")
@table_route
def show(visitor: Visitor, piece: int, size: Literal["small", "large"]) -> ResponseReturnValue:
    response = Response(photos.read_photo(visitor.table, piece, size), mimetype="image/jpeg")
    if "v" in request.args:
        response.headers["Cache-Control"] = f"private, max-age={_KEPT_SECONDS}"
    return response


@blueprint.get("/figure.svg")
@table_route
def figure(visitor: Visitor, piece: int) -> ResponseReturnValue:
    # Compressed, each figure would have a length of its own.
    headers = {"Content-Encoding": "identity"}
    return Response(figures.read_figure(visitor.table, piece), mimetype="image/svg+xml", headers=headers)
