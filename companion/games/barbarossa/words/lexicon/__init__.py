"""Things to sculpt, each with its names and its answer to every question of the deck.

Each TOML file here is a topic. docs/barbarossa.md describes the format.
"""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import regex

from companion.games.barbarossa.words import spelled_out

_ARTICLE = regex.compile(r"(?i)^(?:an?|the|der|die|das|eine?) ")
# Only the regular ones: with more, a "Buche" would be several of "Buch".
_PLURALS = {"en": (("ies", "y"), ("es", ""), ("s", "")), "de": (("en", "e"), ("ln", "l"))}


class Concept(NamedTuple):
    """One meaning. A word with two meanings names two concepts."""

    key: str
    names: Mapping[str, tuple[str, ...]]  # by language: the usual one, then its synonyms
    level: str | None  # None for one that is never offered as an idea
    yes: frozenset[str]
    arguable: frozenset[str]

    def answer(self, question: str) -> bool | None:
        """None where honest people differ."""
        return None if question in self.arguable else question in self.yes


@cache
def concepts() -> tuple[Concept, ...]:
    topics = sorted((each for each in files(__name__).iterdir() if each.name.endswith(".toml")), key=str)
    return tuple(
        Concept(
            key,
            {language: tuple(names.split(", ")) for language, names in row["names"].items()},
            row.get("level"),
            frozenset(row["yes"].split()),
            frozenset(row["arguable"].split()),
        )
        for topic in topics
        for key, row in tomllib.loads(topic.read_text(encoding="utf-8")).items()
    )


@cache
def _by_name() -> Mapping[tuple[str, str], list[Concept]]:
    found: dict[tuple[str, str], list[Concept]] = {}
    for concept in concepts():
        for language, names in concept.names.items():
            for name in names:
                found.setdefault((language, spelled_out(name)), []).append(concept)
    return found


def meanings(word: str) -> tuple[Concept, ...]:
    """All that the word may mean, in any language. A misspelled word means nothing."""
    name, index = spelled_out(_ARTICLE.sub("", word)), _by_name()
    singulars = (
        (language, name.removesuffix(plural) + singular)
        for language, endings in _PLURALS.items()
        for plural, singular in endings
        if name.endswith(plural)
    )
    exact = [each for language in _PLURALS for each in index.get((language, name), ())]
    found = exact + [each for singular in singulars for each in index.get(singular, ())]
    return tuple({each.key: each for each in found}.values())


def synonyms(one: str, other: str) -> bool:
    others = meanings(other)
    return any(each in others for each in meanings(one))
