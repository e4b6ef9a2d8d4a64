"""Figures of clay, which stand in for photos: the computers' own, and those that people make on the pad."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from companion.games import clay
from companion.games.computers import Figure
from companion.games.refusals import Forbidden, Illegal, Missing
from companion.tables.pictures.thumbnails import thumbnail
from companion.tables.pieces import Piece
from companion.tables.table import StoredFigure, Table

CLAY_COLOURS = ("#d8483a", "#3a9a57", "#3d78db", "#e8b31e", "#ee7d26", "#9a5bd0")  # as COLOURS


class Picture(NamedTuple):
    kind: Literal["photo", "figure"]
    version: int
    has_thumbnail: bool = True


def _computers_figures(table: Table) -> Mapping[int, Figure]:
    """Never for a person's piece, whose word such a figure would give away."""
    if not (table.timeline and (computers := table.computers)):
        return {}
    own = ((piece, each) for piece, each in table.riddles.items() if each.owner in computers)
    return {piece: figure for piece, each in own if (figure := each.figure())}


def pictures(table: Table) -> Mapping[int, Picture]:
    """By the number of the piece. Of a photo and a figure, the later one shows."""
    found = {piece: Picture("photo", version) for piece, version in table.photos.items()}
    for piece, figure in table.figures.items():
        if figure.version > table.photos.get(piece, 0):
            found[piece] = Picture("figure", figure.version)
    return found | {
        piece: Picture("figure", each.made_at, False) for piece, each in _computers_figures(table).items()
    }


def check_sculptor(table: Table, device: str, piece: int, *, of_figure: bool = False) -> None:
    """A figure that changed in mid-game could become a hint, and so could a photo in its place.

    A piece without any picture can always get its first.
    """
    riddle = table.riddles.get(piece)
    if riddle is None:
        raise Missing("no_page")
    if riddle.owner not in table.unlocked_seats(device):
        raise Forbidden("not_your_piece")
    shown = pictures(table).get(piece)
    if shown and (of_figure or shown.kind == "figure") and riddle.is_fixed:
        raise Illegal("figure_is_fixed")


def reshape(table: Table, device: str, piece: int, pieces: tuple[Piece, ...]) -> Table:
    """With no pieces, the figure is removed."""
    check_sculptor(table, device, piece, of_figure=True)
    others = {number: each for number, each in table.figures.items() if number != piece}
    return table.revised(
        figures=others | ({piece: StoredFigure(table.version + 1, pieces)} if pieces else {})
    )


def _colour(table: Table, piece: int) -> str:
    return CLAY_COLOURS[table.colours[table.riddles[piece].owner]]


def read_thumbnail(table: Table, piece: int) -> bytes:
    if piece not in table.figures:
        raise Missing("no_page")
    return thumbnail(table.figures[piece].pieces, _colour(table, piece))


def read_figure(table: Table, piece: int, *, built_up: bool = False) -> bytes:
    computers = _computers_figures(table)
    if piece not in computers and piece not in table.figures:
        raise Missing("no_page")
    colour = _colour(table, piece)
    if piece in table.figures:
        shapes = [each.shape() for each in table.figures[piece].pieces]
        return clay.picture(shapes, colour, built_up=built_up).encode()
    # Before the reveal, all of the computers' pictures must have one length.
    options = {"built_up": True} if built_up and table.playing.status.public else {}
    return computers[piece].svg(colour, **options).encode()
