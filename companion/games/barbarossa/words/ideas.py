"""Things to sculpt. The draw never looks at anyone's words, so it tells nothing about them."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from companion.games.barbarossa.words.lexicon import concepts, meanings
from companion.games.entries import Draw
from companion.games.refusals import Malformed

LEVELS = ("easy", "medium", "hard")
PICTURES = "pictures"  # one more level, for a child who cannot read yet
AT_A_TIME = 3


@cache
def _emoji() -> Mapping[str, str]:
    return tomllib.loads(files(__package__).joinpath("pictures.toml").read_text("utf-8"))


@cache
def nouns(language: str, level: str, phrases: bool = False) -> tuple[str, ...]:
    """Without `phrases` they are single words, which every table allows."""
    chosen = (
        each for each in concepts() if (each.key in _emoji() if level == PICTURES else each.level == level)
    )
    usual = (each.name(language) for each in chosen)
    return tuple(dict.fromkeys(name for name in usual if phrases or " " not in name))


def picture_of(word: str, language: str) -> str:
    """Its emoji, if it has one."""
    known = sorted(meanings(word, language), key=lambda each: each.name(language) != word)
    return next((_emoji()[each.key] for each in known if each.key in _emoji()), "")


def draw_ideas(level: int, language: str, draw: Draw, *, phrases: bool) -> tuple[str, ...]:
    """`level` counts through the levels, and then the pictures."""
    levels = (*LEVELS, PICTURES)
    if level not in range(len(levels)):
        raise Malformed("field_invalid", field="n")
    pool = list(nouns(language, levels[level], phrases))
    return tuple(pool.pop(draw(len(pool))) for _ in range(AT_A_TIME))
