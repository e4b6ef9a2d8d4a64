"""The game record: a whole game as JSON, and the way back to a timeline."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pydantic import ConfigDict

from companion.games.catalog import game_named
from companion.games.entries import EnteredBy, Entry
from companion.games.parsing import Model, parse
from companion.games.protocol import Game
from companion.games.refusals import Illegal, Malformed, Refusal, TooLarge
from companion.games.text import Name, fold
from companion.tables.actions import read_action
from companion.tables.limits import LARGEST_FILE
from companion.tables.timeline import Timeline

FORMAT = 1
RULES = 1  # of a record that names none


class BadAction(Exception):
    def __init__(self, number: int, refusal: Refusal) -> None:
        super().__init__(number, refusal.code)
        self.number = number
        self.refusal = refusal


class _Header(Model):
    model_config = ConfigDict(extra="ignore")
    format: int
    rules: int = RULES
    game: str
    players: tuple[Name, ...]


class _Additions(Model):
    seat: int | None = None
    at: int | None = None
    drawn: bool = False
    by: EnteredBy = None
    approved_by: int | tuple[int, ...] | None = None


def dump_entry(entry: Entry) -> dict[str, Any]:
    added = {"at": entry.at, "drawn": entry.drawn or None, "by": entry.by, "approved_by": entry.approved_by}
    return {"seat": entry.seat, **entry.action.dump(), **{k: v for k, v in added.items() if v is not None}}


def read_entry(game: Game[Any, Any], number: int, data: object) -> Entry:
    if not isinstance(data, dict):
        raise Malformed("not_an_object")
    added = parse(_Additions, {k: v for k, v in data.items() if k in _Additions.model_fields})
    action = read_action(game, {k: v for k, v in data.items() if k not in _Additions.model_fields})
    return Entry(number, added.seat, action, added.at, added.drawn, added.by, added.approved_by)


def replay(
    game: Game[Any, Any], names: Sequence[str], settings: Model, actions: Iterable[object], rules: int
) -> Timeline:
    if not 1 <= rules <= game.newest_rules:
        raise Malformed("unknown_format", format=FORMAT, rules=rules)
    timeline = Timeline.begin(game, names, settings, rules)
    for number, data in enumerate(actions, start=1):
        try:
            timeline = timeline.append(read_entry(game, number, data))
        except Refusal as refusal:
            raise BadAction(number, refusal) from refusal
    return timeline


def write_record(
    timeline: Timeline, names: Sequence[str], settings: Model, levels: Sequence[str | None] = ()
) -> dict[str, Any]:
    """`levels` has a computer's level for each seat, and None for a person."""
    return {
        "format": FORMAT,
        "rules": timeline.rules,
        "game": timeline.game.key,
        "players": list(names),
        **({"computers": list(levels)} if any(levels) else {}),
        "settings": settings.model_dump(mode="json"),
        "actions": [dump_entry(entry) for entry in timeline.entries],
    }


def read_json(content: bytes) -> Mapping[str, Any]:
    """A JSON object from a file that an editor may have saved."""
    if len(content) > LARGEST_FILE:
        raise TooLarge("file_too_large", megabytes=LARGEST_FILE >> 20)
    try:
        data = json.loads(content)
    except UnicodeDecodeError as error:
        raise Malformed("not_unicode", line=content.count(b"\n", 0, error.start) + 1) from error
    except (ValueError, RecursionError) as error:
        raise Malformed("not_json", error=str(error)) from error
    if not isinstance(data, dict):
        raise Malformed("not_an_object")
    return data


def replay_record(data: Mapping[str, Any]) -> tuple[tuple[str, ...], Timeline]:
    """The players and the refereed game. A `Refusal` means that this is no record."""
    header = parse(_Header, {key: data[key] for key in _Header.model_fields if key in data})
    if header.format != FORMAT:
        raise Malformed("unknown_format", format=header.format, rules=header.rules)
    game = game_named(header.game)
    if len({fold(name) for name in header.players}) < len(header.players):
        raise Illegal("same_name_twice")
    for key, kind, value in (
        ("settings", dict, data.get("settings", {})),
        ("actions", list, data.get("actions")),
    ):
        if not isinstance(value, kind):
            raise (
                Malformed("field_invalid", field=key)
                if key in data
                else Malformed("field_missing", field=key)
            )
    settings = parse(game.settings, data.get("settings", {}))
    return header.players, replay(game, header.players, settings, data["actions"], header.rules)
