"""What all of Barbarossa's actions share. Each is defined with its rule, in the file of its topic."""

from typing import Annotated, ClassVar

from pydantic import Field

from companion.games.entries import Action

ObjectNumber = Annotated[int, Field(ge=1)]
LanguageCode = Annotated[str, Field(pattern="^[a-z]{2,3}$")]


class BarbarossaAction(Action):
    """Every direct subclass is one of the game's actions."""

    with_turns: ClassVar[bool | None] = None  # if it exists only with turns, or only without
