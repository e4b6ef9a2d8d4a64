"""The computer players' sculptures, as pictures. All have the same length, and none holds a word."""

import tomllib
from collections import Counter
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from companion.games import clay
from companion.games.barbarossa.words.languages import languages
from companion.games.barbarossa.words.lexicon import Concept, concepts

LENGTH = 9600


@cache
def _pieces() -> Mapping[str, list[str]]:
    return tomllib.loads(files(__package__).joinpath("figures.toml").read_text(encoding="utf-8"))


@cache
def subjects() -> tuple[Concept, ...]:
    """What computers can sculpt."""
    return tuple(each for each in concepts() if each.key in _pieces())


@cache
def subjects_in(language: str) -> tuple[Concept, ...]:
    """Those whose usual name is one word, and no other figure's."""
    names = Counter(each.name(language) for each in subjects())
    return tuple(
        each for each in subjects() if names[each.name(language)] == 1 and " " not in each.name(language)
    )


def subject_of(word: str, language: str | None = None) -> Concept | None:
    """The meaning in which a computer has sealed this word."""
    return next(filter(None, (_by_name(each.code).get(word) for each in languages(language))), None)


@cache
def _by_name(language: str) -> Mapping[str, Concept]:
    return {each.name(language): each for each in subjects()}


def _posed(pose: int) -> str:
    """Tipped over, squashed and perhaps mirrored, so that it takes a second look."""
    angle, side, mirror = 35 + pose % 25 * 3, (1, -1)[pose // 25 % 2], (1, -1)[pose // 50 % 2]
    squash = 0.68 + pose // 100 * 0.02
    return f"translate(50 52) rotate({side * angle}) scale({mirror} {squash:.2f}) translate(-50 -50)"


def picture(subject: Concept, colour: str, pose: int | None = None, built_up: bool = False) -> str:
    """`pose` is from 0 to 999. A game that was stored without one gets one by its subject."""
    transform = _posed(subjects().index(subject) * 37 % 1000 if pose is None else pose)
    shapes = [_shape(each, transform) for each in _pieces()[subject.key]]
    return clay.picture(shapes, colour, built_up=built_up).ljust(LENGTH)


def _shape(piece: str, transform: str) -> clay.Shape:
    kind, _, path = piece.partition(" ")
    if kind == "lump" or kind == "dent":
        return clay.Shape("lump" if kind == "lump" else "dent", path, clay.WIDTHS[kind], transform)
    return clay.Shape(
        "roll", path, int(kind) + 4, transform
    )  # fatter than it is drawn, as a thumb would make it
