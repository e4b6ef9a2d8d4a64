"""What the host chooses in the lobby. The defaults belong to record format 1, and never change."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from companion.games.computers import USUAL_PACE, Pace
from companion.games.last_lap import Minutes
from companion.games.parsing import Model
from companion.games.refusals import Malformed

Tile = Literal["question", "jewel", "dragon", "dwarf", "ghost"]


def _begins_with_question(tiles: tuple[Tile, ...]) -> tuple[Tile, ...]:
    if tiles[0] != "question":
        raise Malformed("ring_begins_with_question")
    return tiles


Ring = Annotated[tuple[Tile, ...], Field(min_length=4, max_length=12), AfterValidator(_begins_with_question)]
Star = Annotated[int, Field(ge=10, le=99)]
Behind = Annotated[int, Field(ge=0, le=20)]
Strip = Annotated[tuple[Annotated[int, Field(ge=-5, le=5)], ...], Field(min_length=7, max_length=24)]
Materials = Literal["box", "clay", "paper", "phones"]

RULEBOOK_STRIP = (-2, -2, -1, -1, 0, 0, 1, 1, 2, 2, 1, 0, -1)
LARGE_TABLE_STRIP = (-2, -2, -2, -1, -1, -1, 0, 0, 1, 1, 1, 2, 2, 2, 1, 0, -1)
RULEBOOK_PLAYERS = 4  # more play our house variant


class Settings(Model):
    tiles: Ring = ("question", "jewel", "dragon", "dwarf", "jewel", "dragon")
    star: Star = 26
    behind: Behind = 5
    final_scoring: bool = True
    phrases: bool = False
    first_player: Literal["last_sculptor", "roll"] = "last_sculptor"
    sculptor_moves: Strip | None = None
    materials: Materials = "box"  # it changes what the screens say, and no rule
    pace: Pace = USUAL_PACE
    minutes: Minutes | None = None
    turns: bool = True  # or else the table keeps them, with the die and the Magicians

    def strip_for(self, players: int) -> tuple[int, ...]:
        """How far each arrow moves its sculptor. The last one ends the game."""
        return self.sculptor_moves or (RULEBOOK_STRIP if players <= RULEBOOK_PLAYERS else LARGE_TABLE_STRIP)
