"""What a table's forms and scripts send, apart from a game's actions."""

from typing import Annotated, Any, Literal

from pydantic import Field

from companion.games.computers import Level
from companion.games.parsing import Model
from companion.games.text import Name
from companion.tables.seating.claims import MOST_CLAIMS
from companion.tables.table import Colour


class Arrangement(Model):
    change: Literal["add", "up", "remove", "leave", "take", "rename", "colour", "computer"]
    name: Name | None = None  # only a computer can do without
    level: Level = "medium"
    to: Name | None = None
    colour: Colour | None = None


class Decision(Model):
    request: int
    approve: bool
    seat: int | None = None


class Claiming(Model):
    name: Name | None = None
    names: Annotated[tuple[Name, ...], Field(max_length=MOST_CLAIMS)] = ()


class SettingsEdit(Model):
    """A change to whatever is stored when it arrives, so that two quick taps both hold."""

    def changes(self, settings: Any) -> dict[str, Any]:
        return {}
