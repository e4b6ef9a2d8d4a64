"""Pictures of the pieces: photos, and figures of clay."""

from datetime import timedelta
from typing import Literal

from flask import Blueprint, Response, request
from flask.typing import ResponseReturnValue

from companion.games.parsing import parse
from companion.games.refusals import Malformed
from companion.tables.live import photos
from companion.tables.pictures import figures
from companion.tables.pieces import Pieces
from companion.tables.record import read_json
from companion.web.incoming.forms import NoFields, read
from companion.web.rendering.replies import changed
from companion.web.table_route import table_route
from companion.web.visitor import Visitor

_KEPT_SECONDS = int(timedelta(days=365).total_seconds())

blueprint = Blueprint("photos", __name__, url_prefix="/t/<code>")


@blueprint.post("/photos/<int:piece>")
@table_route
def upload(visitor: Visitor, piece: int) -> ResponseReturnValue:
    read(NoFields)
    file = request.files.get("photo")
    figures.check_sculptor(visitor.table, visitor.device, piece)
    if file is None:
        raise Malformed("not_a_picture", field="photo")
    photos.store_photo(visitor.live, visitor.device, piece, file.stream)
    return changed(visitor, visitor.table, visitor.page_seat)


@blueprint.post("/figures/<int:piece>")
@table_route
def sculpt(visitor: Visitor, piece: int) -> ResponseReturnValue:
    """The pad sends the same JSON in a form's field, so that a refusal comes back as a page's sentence."""
    figures.check_sculptor(visitor.table, visitor.device, piece, of_figure=True)
    from_pad = request.form.get("figure")
    pieces = (parse(Pieces, read_json(from_pad.encode())) if from_pad else read(Pieces)).pieces
    table = visitor.change(lambda table: figures.reshape(table, visitor.device, piece, pieces))
    return ("", 204) if from_pad else changed(visitor, table, visitor.named_seat)


@blueprint.get("/photos/<int:piece>/<any(small, large):size>.jpg")
@table_route
def show(visitor: Visitor, piece: int, size: Literal["small", "large"]) -> ResponseReturnValue:
    return _kept(Response(photos.read_photo(visitor.table, piece, size), mimetype="image/jpeg"))


@blueprint.get("/photos/<int:piece>/figure.svg")
@table_route
def figure(visitor: Visitor, piece: int) -> ResponseReturnValue:
    table = visitor.table
    svg = figures.read_figure(table, piece, built_up="built_up" in request.args)
    # Compressed, each of the computers' figures would have a length of its own.
    headers = {} if piece in table.figures else {"Content-Encoding": "identity"}
    return _kept(Response(svg, mimetype="image/svg+xml", headers=headers))


@blueprint.get("/photos/<int:piece>/figure.jpg")
@table_route
def thumbnail(visitor: Visitor, piece: int) -> ResponseReturnValue:
    return _kept(Response(figures.read_thumbnail(visitor.table, piece), mimetype="image/jpeg"))


def _kept(response: Response) -> Response:
    if "v" in request.args:
        response.headers["Cache-Control"] = f"private, max-age={_KEPT_SECONDS}"
    return response
