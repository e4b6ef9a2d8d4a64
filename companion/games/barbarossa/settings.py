"""What the host chooses in the lobby. The defaults belong to record format 1, and never change."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from companion.games.barbarossa.refusals import RingBeginsWithQuestion
from companion.games.parsing import Model

Tile = Literal["question", "jewel", "dragon", "dwarf", "ghost"]


def _begins_with_question(tiles: tuple[Tile, ...]) -> tuple[Tile, ...]:
    if tiles[0] != "question":
        raise RingBeginsWithQuestion()
    return tiles


Ring = Annotated[tuple[Tile, ...], Field(min_length=4, max_length=12), AfterValidator(_begins_with_question)]
Star = Annotated[int, Field(ge=10, le=99)]
Behind = Annotated[int, Field(ge=0, le=20)]


class Settings(Model):
    tiles: Ring = ("question", "jewel", "dragon", "dwarf", "jewel", "dragon")
    star: Star = 26
    behind: Behind = 5
    final_scoring: bool = True
    phrases: bool = False
    first_player: Literal["last_sculptor", "roll"] = "last_sculptor"
