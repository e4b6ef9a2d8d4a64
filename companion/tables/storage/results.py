"""What is stored of a finished game for the standings, so that they need no replay."""

from typing import Any

from companion.tables.pictures.figures import pictures
from companion.tables.table import Table


def results_of(table: Table) -> dict[str, Any] | None:
    """None until the game is public. Computers are no regulars, so they are left out."""
    timeline, game = table.timeline, table.game
    if timeline is None or not timeline.status.public:
        return None
    results = [game.result(timeline.state, seat) for seat in range(len(table.seats))]
    if None in results:
        return {"seats": [], "pieces": []}
    people = {number: seat for number, seat in enumerate(table.seats) if not seat.level}
    figures = {piece: each.version for piece, each in pictures(table).items() if each.kind == "figure"}
    return {
        "seats": [
            {"name": people[number].name, "won": number in timeline.status.winners, **result._asdict()}
            for number, result in enumerate(results)
            if result and number in people
        ],
        "pieces": [
            {
                "piece": piece,
                "word": riddle.word,
                "name": maker.name,
                "colour": maker.colour,
                "photo": table.photos.get(piece),
                "figure": figures.get(piece),
            }
            for piece, riddle in table.riddles.items()
            if riddle.word and (maker := people.get(riddle.owner))
        ],
    }
