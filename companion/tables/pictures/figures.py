"""The pictures of computers' pieces, which stand in for photos."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from companion.games.computers import Figure
from companion.tables.refusals import Missing
from companion.tables.table import Table

_CLAY = ("#d8483a", "#3a9a57", "#3d78db", "#e8b31e", "#ee7d26", "#9a5bd0")  # as COLOURS


class Picture(NamedTuple):
    kind: Literal["photo", "figure"]
    version: int


def _figures(table: Table) -> Mapping[int, tuple[int, Figure]]:
    """Never for a person's piece, whose word a figure would give away."""
    if not (table.timeline and (computers := table.computers)):
        return {}
    game, state = table.game, table.timeline.state
    own = {piece: seat for piece, seat in game.pieces(state).items() if seat in computers}
    return {piece: (seat, figure) for piece, seat in own.items() if (figure := game.figure(state, piece))}


def pictures(table: Table) -> Mapping[int, Picture]:
    """By the number of the piece."""
    photos = {piece: Picture("photo", version) for piece, version in table.photos.items()}
    return photos | {piece: Picture("figure", each.made_at) for piece, (_, each) in _figures(table).items()}


def read_figure(table: Table, piece: int) -> bytes:
    if piece not in (found := _figures(table)):
        raise Missing("no_page")
    seat, figure = found[piece]
    return figure.svg(_CLAY[table.seats[seat].colour]).encode()
