"""The entries that the table handles itself, and how any action is read."""

from collections.abc import Mapping
from typing import Any, Literal

from companion.games.entries import Action, by_type
from companion.games.parsing import parse
from companion.games.protocol import Game
from companion.games.refusals import Malformed
from companion.games.text import Name


class Undo(Action):
    type = "undo"
    entry: int | None = None  # the entry to take back, which must be the last that has not been undone


class NewPhone(Action):
    type = "new_phone"
    by_referee = True
    fits_a_full_log = True
    player: int
    asked_by: int | None = None  # a seat that the asking device already held
    trusted: Literal["host", "owner"] | None = None  # who said yes in that role


class NewName(Action):
    type = "new_name"
    by_referee = True
    fits_a_full_log = True

    player: int
    was: Name


class TakeSeat(Action):
    """Only ever asked for. It has a name, since a lobby's seats can change their numbers."""

    type = "new_phone"
    name: str


TABLE_ACTIONS = by_type(Undo, NewPhone, NewName)


def model_named(game: Game[Any, Any], name: object) -> type[Action]:
    models = {**game.actions, **TABLE_ACTIONS}
    if not isinstance(name, str) or name not in models:
        raise Malformed("not_a_choice", field="type", expected=", ".join(models))
    return models[name]


def read_action(game: Game[Any, Any], data: Mapping[str, Any], *, from_form: bool = False) -> Action:
    fields = {key: value for key, value in data.items() if key != "type"}
    return parse(model_named(game, data.get("type")), fields, from_form=from_form)
