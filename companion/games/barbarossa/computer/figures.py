"""The computer players' sculptures, as pictures. All have the same length, and none holds a word."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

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
_ANGLES = (55, -65, 40, -85, 70, -45, 100)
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
def _by_word() -> Mapping[str, Concept]:
    return {names[0]: each for each in subjects() for names in each.names.values()}


def subject_of(word: str) -> Concept | None:
    """The meaning in which a computer has sealed this word."""
    return _by_word().get(word)


def picture(subject: Concept, colour: str) -> str:
    """Each is fattened, squashed and tipped over, so that it takes a second look."""
    angle = _ANGLES[subjects().index(subject) % len(_ANGLES)]
    pose = f"translate(50 52) rotate({angle}) scale(1 .74) translate(-50 -50)"
    paths = ""
    for kind, _, path in (each.partition(" ") for each in _pieces()[subject.key]):
        style = _KINDS.get(kind) or f'stroke-width="{int(kind) + 4}"'
        piece = f'<path d="{path}" {style} transform="{pose}"/>'
        paths += piece if kind == "dent" else f'<g filter="url(#a)">{piece}</g>'
    return _PICTURE.format(colour=colour, pieces=paths).ljust(LENGTH)
