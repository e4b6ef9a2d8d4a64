"""The computer players' sculptures, as pictures. All have the same length, and none holds a word."""

import tomllib
from collections import Counter
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from companion.games.barbarossa.words.languages import languages
from companion.games.barbarossa.words.lexicon import Concept, concepts

LENGTH = 2400

# The filter bends each piece, and lights it as if it were round.
_PICTURE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-14 -6 128 112" width="640" height="560"'
    ' color="{colour}">'
    '<filter id="a" filterUnits="userSpaceOnUse" x="0" y="0" width="100" height="100"'
    ' color-interpolation-filters="sRGB">'
    '<feTurbulence type="fractalNoise" baseFrequency=".028" numOctaves="1" seed="4"/>'
    '<feDisplacementMap in="SourceGraphic" scale="17" xChannelSelector="R" yChannelSelector="G"/>'
    '<feGaussianBlur stdDeviation="1.3"/>'
    '<feColorMatrix values="1 0 0 0 0 0 1 0 0 0 0 0 1 0 0 0 0 0 9 -3" result="b"/>'
    '<feGaussianBlur stdDeviation="2.2"/><feOffset dx="-1.8" dy="-2.4" result="c"/>'
    '<feFlood flood-color="#200" flood-opacity=".6"/><feComposite in2="c" operator="out"/>'
    '<feComposite in2="b" operator="atop" result="d"/>'
    '<feOffset in="c" dx="3.4" dy="4.6" result="e"/><feFlood flood-color="#fff" flood-opacity=".45"/>'
    '<feComposite in2="e" operator="out"/><feComposite in2="d" operator="atop"/></filter>'
    '<path d="M-14-6h128v112H-14z" fill="#e3cda4"/><circle cx="50" cy="51" r="49" fill="#f0e0bf"/>'
    '<g fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round">{pieces}</g></svg>'
)
_KINDS = {
    "lump": 'fill="currentColor" stroke-width="9"',
    "dent": 'stroke="#200" stroke-opacity=".2" stroke-width="2"',
}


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


def picture(subject: Concept, colour: str, pose: int | None = None) -> str:
    """`pose` is from 0 to 999. A game that was stored without one gets one by its subject."""
    transform = _posed(subjects().index(subject) * 37 % 1000 if pose is None else pose)
    paths = ""
    for kind, _, path in (each.partition(" ") for each in _pieces()[subject.key]):
        style = _KINDS.get(kind) or f'stroke-width="{int(kind) + 4}"'
        piece = f'<path d="{path}" {style} transform="{transform}"/>'
        paths += piece if kind == "dent" else f'<g filter="url(#a)">{piece}</g>'
    return _PICTURE.format(colour=colour, pieces=paths).ljust(LENGTH)
