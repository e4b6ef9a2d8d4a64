"""What a sculpture may be, from the public answers and one seat's letters. No answer is final proof."""

import math
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from operator import itemgetter
from typing import NamedTuple

from companion.games.barbarossa import words
from companion.games.barbarossa.clues import Reply
from companion.games.barbarossa.knowledge import Clues, Fact
from companion.games.barbarossa.words.answers import is_so
from companion.games.barbarossa.words.languages import codes
from companion.games.barbarossa.words.lexicon import Concept, concepts
from companion.games.barbarossa.words.questions import wordings
from companion.games.barbarossa.words.understanding import Meaning

POSITIONS = (1, 2, 3, 4, -1, -2)

# How likely each reply is when the lexicon says yes, says no, or finds it arguable.
_LIKELIHOOD: dict[str, dict[bool | None, float]] = {
    "yes": {True: 0.93, False: 0.02, None: 0.35},
    "no": {True: 0.02, False: 0.93, None: 0.35},
    "possibly": {True: 0.05, False: 0.05, None: 0.3},
}
_OTHER_NAME = 0.05  # a synonym or another language, against the usual name
_NO_IDEA = 0.1  # a thing that is never offered as an idea, against one that is
_THINGS_WEIGHED = 120  # the likeliest, when it picks a question
_NAMES_WEIGHED = 3  # in its own language; of any other, it weighs the usual one
_UNKNOWN_WORD = 15.0  # the weight of all words that the lexicon lacks, where an idea has 1
_NEGLIGIBLE = 0.002  # of the likeliest


class Candidate(NamedTuple):
    weight: float
    concept: Concept
    name: str
    letters: tuple[str, ...]


class Belief(NamedTuple):
    likeliest: Candidate | None
    certainty: float  # that its concept is right
    # Those not asked yet, the most telling first, each with its chance of a NO.
    questions: tuple[tuple[str, float], ...]
    positions: tuple[int, ...]  # the letters that would tell something, the most first


@cache
def _names(language: str) -> tuple[tuple[Concept, tuple[Candidate, ...]], ...]:
    def named(concept: Concept) -> Iterable[Candidate]:
        usual = concept.name(language)
        likely = (
            *concept.names(language)[:_NAMES_WEIGHED],
            *(map(concept.name, codes()) if concept.level else ()),
        )
        for name in dict.fromkeys(likely):
            weight = (1.0 if concept.level else _NO_IDEA) * (1.0 if name == usual else _OTHER_NAME)
            yield Candidate(weight, concept, name, words.letters(name))

    return tuple((concept, tuple(named(concept))) for concept in concepts())


@lru_cache(64)  # the answers are public, so several computers weigh the same ones
def _fits(answers: tuple[tuple[Meaning, Reply], ...]) -> list[float]:
    """How likely these answers are for each thing."""
    return [
        math.prod([_LIKELIHOOD[answer][is_so(thing, meaning)] for meaning, answer in answers])
        for thing in concepts()
    ]


@lru_cache(512)
def belief(facts: tuple[Fact, ...], clues: Clues, language: str, memory: int) -> Belief:
    answers = [each for fact in facts if (each := fact.understood)]
    telling = tuple(each for each in answers if each[1] in _LIKELIHOOD)[-memory:]
    found = [
        (each.weight * fit, each)
        for (_, names), fit in zip(_names(language), _fits(telling), strict=True)
        if not (clues.wrong_guesses and any(each.name in clues.wrong_guesses for each in names))
        for each in names
    ]
    for position, letter in clues.letters:
        found = [pair for pair in found if words.pick(pair[1].letters, position) == letter]
    found.sort(key=itemgetter(0), reverse=True)
    likely = tuple(
        Candidate(weight, *each[1:]) for weight, each in found if weight > _NEGLIGIBLE * found[0][0]
    )
    unknown = _UNKNOWN_WORD * 0.42 ** len(telling) * 0.06 ** len(clues.letters)
    total = sum(each.weight for each in likely) + unknown
    return Belief(
        likely[0] if likely else None,
        sum(each.weight for each in likely if each.concept is likely[0].concept) / total,
        _questions(likely, {meaning.fact for meaning, _ in answers}),
        _positions(likely, dict(clues.letters).keys()),
    )


def _questions(candidates: tuple[Candidate, ...], asked: set[str]) -> tuple[tuple[str, float], ...]:
    weights: defaultdict[Concept, float] = defaultdict(float)
    for each in candidates:
        weights[each.concept] += each.weight
    # At first all are equally likely, so it takes some from all over the lexicon.
    most = max(weights.values(), default=0)
    likely = [each for each, weight in weights.items() if weight > 0.5 * most]
    sample = (
        likely[:: len(likely) // _THINGS_WEIGHED]
        if likely[_THINGS_WEIGHED:]
        else [*weights][:_THINGS_WEIGHED]
    )
    total = sum(weights[each] for each in sample)
    yes: defaultdict[str, float] = defaultdict(float)
    no: defaultdict[str, float] = defaultdict(lambda: 1.0)
    for concept in sample:
        share = weights[concept] / total
        for fact, label in concept.labels.items():
            no[fact] -= share
            yes[fact] += share * (label == "yes")
    unasked = ((fact, no[fact]) for fact in wordings("en") if fact not in asked and sample)
    return tuple(sorted(unasked, key=lambda each: -round(yes[each[0]] * each[1], 9)))


def _positions(candidates: tuple[Candidate, ...], known: Iterable[int]) -> tuple[int, ...]:
    def sameness(position: int) -> float:
        shares: dict[str | None, float] = {}
        for each in candidates:
            letter = words.pick(each.letters, position)
            shares[letter] = shares.get(letter, 0) + each.weight
        return sum(share**2 for share in shares.values())

    return tuple(sorted((each for each in POSITIONS if each not in known and candidates), key=sameness))
