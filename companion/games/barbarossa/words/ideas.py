"""Things to sculpt. The draw never looks at the game, so it tells nothing about anyone's words."""

from functools import cache
from typing import Any, NamedTuple

from companion.games.barbarossa.words.lexicon import concepts
from companion.games.protocol import Lookup
from companion.games.refusals import FieldInvalid

LEVELS = ("easy", "medium", "hard")
AT_A_TIME = 3


class Ideas(NamedTuple):
    level: int
    words: tuple[str, ...]


@cache
def nouns(language: str, level: str) -> tuple[str, ...]:
    """Single words, which every table allows."""
    usual = (each.name(language) for each in concepts() if each.level == level)
    return tuple(dict.fromkeys(name for name in usual if " " not in name))


def ideas(lookup: Lookup[Any]) -> Ideas:
    level = 1 if lookup.number is None else lookup.number
    if level not in range(len(LEVELS)):
        raise FieldInvalid(field="n")
    pool = list(nouns(lookup.language, LEVELS[level]))
    return Ideas(level, tuple(pool.pop(lookup.draw(len(pool))) for _ in range(AT_A_TIME)))
