"""The entries that the table handles itself, and how any action is read."""

from collections.abc import Mapping
from functools import cache
from typing import Any, Literal

from companion.games.entries import Action
from companion.games.parsing import parse
from companion.games.protocol import Game
from companion.games.questions import QuestionKey
from companion.games.refusals import NotAChoice
from companion.games.text import Name, OptionalNickname, OptionalQuestion, Question


class Undo(Action):
    type = "undo"
    entry: int | None = None  # the entry to take back, which must be the last that has not been undone


class AddCaption(Action):
    type = "caption"
    entry: int
    text: Question | None = None
    question: QuestionKey | None = None


class Flag(Action):
    type = "flag"
    entry: int
    untrue: bool = True


class Reply(Action):
    """A sculptor's answer to a flag or a doubt. Without a text, it is "Fair enough"."""

    type = "reply"
    entry: int
    text: OptionalQuestion = None


class Nickname(Action):
    type = "nickname"
    object: int
    text: OptionalNickname = None


class NewPhone(Action):
    type = "new_phone"
    by_referee = True
    closing = True
    player: int
    asked_by: int | None = None  # a seat that the asking device already held
    trusted: Literal["host", "owner"] | None = None  # who said yes in that role


class NewName(Action):
    type = "new_name"
    by_referee = True
    closing = True

    player: int
    was: Name


TABLE_ACTIONS: tuple[type[Action], ...] = (Undo, AddCaption, Flag, Reply, Nickname, NewPhone, NewName)


@cache
def _models(game: Game[Any]) -> Mapping[str, type[Action]]:
    return {model.type: model for model in (*game.actions, *TABLE_ACTIONS)}


def model_named(game: Game[Any], name: object) -> type[Action]:
    if not isinstance(name, str) or name not in _models(game):
        raise NotAChoice(field="type", expected=", ".join(_models(game)))
    return _models(game)[name]


def read_action(game: Game[Any], data: Mapping[str, Any], *, from_form: bool = False) -> Action:
    fields = {key: value for key, value in data.items() if key != "type"}
    return parse(model_named(game, data.get("type")), fields, from_form=from_form)
