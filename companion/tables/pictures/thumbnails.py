"""A person's figure as a small JPEG, for the cards. A phone takes far longer over twelve SVG pictures."""

import io
from functools import lru_cache

from PIL import Image, ImageDraw

from companion.games import clay
from companion.tables.pieces import Piece, Point

_SIDE = 648  # pixels for the plate with its margin, which are then halved to smooth the edges
_MARGIN = 4
_SCALE = _SIDE / (100 + 2 * _MARGIN)


@lru_cache(256)
def thumbnail(pieces: tuple[Piece, ...], colour: str) -> bytes:
    image = Image.new("RGB", (_SIDE, _SIDE), clay.TABLE_COLOUR)
    rim = 2 * _SCALE
    ImageDraw.Draw(image).rounded_rectangle((rim, rim, _SIDE - rim, _SIDE - rim), 8 * rim, clay.PLATE_COLOUR)
    for piece in pieces:
        width, points = piece.width or clay.WIDTHS[piece.kind], _along(piece)
        for layer in clay.layers(piece.kind, colour):
            if not layer.dashes:
                _paint(image, points, width, layer, filled=piece.kind == "lump")
    buffer = io.BytesIO()
    image.reduce(2).save(buffer, "JPEG", quality=88)
    return buffer.getvalue()


def _along(piece: Piece) -> list[Point]:
    """Its path as straight lines, through the ends and the middle of each curve."""
    points = [piece.points[0]]
    for start, corner, end in piece.corners():
        middle = (start[0] + 2 * corner[0] + end[0]) / 4, (start[1] + 2 * corner[1] + end[1]) / 4
        points += (
            [middle] if max(abs(start[0] - end[0]), abs(start[1] - end[1])) < 4 else [start, middle, end]
        )
    return [*points, piece.points[-1], *piece.points[: piece.kind == "lump"]]


def _paint(image: Image.Image, points: list[Point], width: float, layer: clay.Layer, *, filled: bool) -> None:
    right, down = (_MARGIN - share * layer.shift * width for share in clay.LIGHT)
    path = [((x + right) * _SCALE, (y + down) * _SCALE) for x, y in points]
    radius = layer.size * width * _SCALE / 2
    # A stroke that lets the clay show through goes on a mask, so that its parts do not darken each other.
    mask = Image.new("L", image.size) if layer.opacity < 1 else None
    pen, ink = ImageDraw.Draw(mask or image), round(255 * layer.opacity) if mask else layer.colour
    pen.line(path, ink, round(2 * radius))
    for point in path:
        pen.circle(point, radius, ink)
    if filled:
        pen.polygon(path, ink)
    if mask and (box := mask.getbbox()):
        image.paste(layer.colour, box, mask.crop(box))
