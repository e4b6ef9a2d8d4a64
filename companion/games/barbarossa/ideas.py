"""Things to sculpt. The draw never looks at the game, so it tells nothing about anyone's words."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from companion.games.protocol import Lookup
from companion.games.refusals import FieldInvalid

LEVELS = ("easy", "medium", "hard")
AT_A_TIME = 3


class Ideas(NamedTuple):
    level: int
    words: tuple[str, ...]


@cache
def nouns(language: str, level: str) -> tuple[str, ...]:
    lists = tomllib.loads(files(__package__).joinpath("ideas.toml").read_text(encoding="utf-8"))
    return tuple(lists[language][level].split())


def ideas(lookup: Lookup[Any]) -> Ideas:
    level = 1 if lookup.number is None else lookup.number
    if level not in range(len(LEVELS)):
        raise FieldInvalid(field="n")
    pool = list(nouns(lookup.language, LEVELS[level]))
    return Ideas(level, tuple(pool.pop(lookup.draw(len(pool))) for _ in range(AT_A_TIME)))
