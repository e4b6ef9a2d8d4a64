"""What is stored of a finished game for the standings, so that they need no replay."""

from typing import Any

from companion.tables.pictures.figures import pictures
from companion.tables.table import Table


def results_of(table: Table) -> dict[str, Any] | None:
    """None until the game is public. Computers are no regulars, so they are left out."""
    timeline, game = table.timeline, table.game
    if timeline is None or not timeline.status.public:
        return None
    if not game.counts(timeline.state):
        return {"seats": [], "pieces": []}
    state, people = timeline.state, {n: seat for n, seat in enumerate(table.seats) if not seat.level}
    makers = game.pieces(state)
    figures = {piece: each.version for piece, each in pictures(table).items() if each.kind == "figure"}
    return {
        "seats": [
            {
                "name": seat.name,
                "won": number in timeline.status.winners,
                **game.result(state, number)._asdict(),
            }
            for number, seat in people.items()
        ],
        "pieces": [
            {
                "piece": piece,
                "word": word,
                "name": maker.name,
                "colour": maker.colour,
                "photo": table.photos.get(piece),
                "figure": figures.get(piece),
            }
            for piece, word in game.solutions(state).items()
            if (maker := people.get(makers[piece]))
        ],
    }
