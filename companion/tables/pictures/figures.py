"""The pictures of computers' pieces, which stand in for photos."""

from collections.abc import Mapping

from companion.games.computers import Figure
from companion.tables.refusals import NoPage
from companion.tables.table import Table

_CLAY = ("#d8483a", "#3a9a57", "#3d78db", "#e8b31e", "#ee7d26", "#9a5bd0")  # as COLOURS


def _figures(table: Table) -> Mapping[int, tuple[int, Figure]]:
    """Never for a person's piece, whose word a figure would give away."""
    if not (table.timeline and (computers := table.computers)):
        return {}
    game, state = table.game, table.timeline.state
    own = {piece: seat for piece, seat in game.pieces(state).items() if seat in computers}
    return {piece: (seat, figure) for piece, seat in own.items() if (figure := game.figure(state, piece))}


def pictures(table: Table) -> Mapping[int, int]:
    """The version of each piece's picture. A figure's is negative."""
    return {**table.photos, **{piece: -figure.made_at for piece, (_, figure) in _figures(table).items()}}


def read_figure(table: Table, piece: int) -> bytes:
    if piece not in (found := _figures(table)):
        raise NoPage()
    seat, figure = found[piece]
    return figure.svg(_CLAY[table.seats[seat].colour]).encode()
