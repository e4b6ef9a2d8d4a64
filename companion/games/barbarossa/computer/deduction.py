"""What a sculpture may be, from the public answers and one seat's letters. No answer is final proof."""

import math
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from companion.games.barbarossa import words
from companion.games.barbarossa.knowledge import Clues, Fact
from companion.games.barbarossa.words.deck import DECK
from companion.games.barbarossa.words.lexicon import Concept, concepts

POSITIONS = (1, 2, 3, 4, -1, -2)

# How likely each reply is when the lexicon says yes, says no, or finds it arguable.
_LIKELIHOOD: dict[str, dict[bool | None, float]] = {
    "yes": {True: 0.93, False: 0.02, None: 0.35},
    "no": {True: 0.02, False: 0.93, None: 0.35},
    "possibly": {True: 0.05, False: 0.05, None: 0.3},
}
_OTHER_NAME = 0.05  # a synonym or another language, against the usual name
_NAMES_WEIGHED = 3  # in its own language; of any other, it weighs the usual one
_UNKNOWN_WORD = 30.0  # the weight of all words that the lexicon lacks, where an idea has 1
_NEGLIGIBLE = 0.002  # of the likeliest


class Candidate(NamedTuple):
    weight: float
    concept: Concept
    name: str
    letters: tuple[str, ...]


class Belief(NamedTuple):
    candidates: tuple[Candidate, ...]  # the likeliest first
    certainty: float  # that the first one's concept is right
    # Those not asked yet, the most telling first, each with its chance of a NO.
    questions: tuple[tuple[str, float], ...]
    positions: tuple[int, ...]  # the letters that would tell something, the most first


@cache
def _names(language: str) -> tuple[tuple[Concept, tuple[Candidate, ...]], ...]:
    def named(concept: Concept) -> Iterable[Candidate]:
        usual = concept.name(language)
        likely = (
            *concept.names.get(language, ())[:_NAMES_WEIGHED],
            *(each[0] for each in concept.names.values()),
        )
        for name in dict.fromkeys(likely):
            weight = (1.0 if concept.level else 0.2) * (1.0 if name == usual else _OTHER_NAME)
            yield Candidate(weight, concept, name, words.letters(name))

    return tuple((concept, tuple(named(concept))) for concept in concepts())


@lru_cache(512)
def belief(facts: tuple[Fact, ...], clues: Clues, language: str, memory: int) -> Belief:
    answers = [(each.question.key, each.answer) for each in facts if each.question]
    telling = [(key, _LIKELIHOOD[answer]) for key, answer in answers if answer in _LIKELIHOOD][-memory:]
    found = []
    for concept, names in _names(language):
        fitting = [each for each in names if all(words.pick(each.letters, n) == x for n, x in clues.letters)]
        if fitting and not any(each.name in clues.wrong_guesses for each in names):
            fit = math.prod(likelihood[concept.answer(key)] for key, likelihood in telling)
            found += [each._replace(weight=each.weight * fit) for each in fitting]
    found.sort(key=lambda each: -each.weight)
    likely = tuple(each for each in found if each.weight > _NEGLIGIBLE * found[0].weight)
    unknown = _UNKNOWN_WORD * 0.42 ** len(telling) * 0.06 ** len(clues.letters)
    total = sum(each.weight for each in likely) + unknown
    return Belief(
        likely,
        sum(each.weight for each in likely if each.concept is likely[0].concept) / total,
        _questions(likely, DECK.keys() - dict(answers).keys()),
        _positions(likely, dict(clues.letters).keys()),
    )


def _questions(candidates: tuple[Candidate, ...], unasked: set[str]) -> tuple[tuple[str, float], ...]:
    total = sum(each.weight for each in candidates)
    yes, arguable = dict.fromkeys(DECK, 0.0), dict.fromkeys(DECK, 0.0)
    for each in candidates:
        for key in each.concept.yes:
            yes[key] += each.weight / total
        for key in each.concept.arguable:
            arguable[key] += each.weight / total
    no = {key: 1 - yes[key] - arguable[key] for key in DECK if key in unasked and candidates}
    return tuple(sorted(no.items(), key=lambda each: -round(yes[each[0]] * each[1], 9)))


def _positions(candidates: tuple[Candidate, ...], known: Iterable[int]) -> tuple[int, ...]:
    def sameness(position: int) -> float:
        shares: dict[str | None, float] = {}
        for each in candidates:
            letter = words.pick(each.letters, position)
            shares[letter] = shares.get(letter, 0) + each.weight
        return sum(share**2 for share in shares.values())

    return tuple(sorted((each for each in POSITIONS if each not in known and candidates), key=sameness))
