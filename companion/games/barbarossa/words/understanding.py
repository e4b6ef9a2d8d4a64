"""Reads a typed question as what it asks about. languages/en/questions.toml explains the wordings.

Every word of a question has to be accounted for. So a negation, an "or" or any other unknown word leaves it
unread, which is far better than a false accusation.
"""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import Any, NamedTuple

import regex

from companion.games.barbarossa.words import things, without_accents
from companion.games.barbarossa.words.languages import Language, language_of, languages
from companion.games.barbarossa.words.questions import StockQuestion, wordings
from companion.games.barbarossa.words.typos import within_one_typo

MOST_WORDS = 20
LONGEST_NAME = 4  # in words
SLOT = "*"  # in a wording, for the name of a thing

_WORD = regex.compile(r"[\p{L}\p{M}\d*]+")
_UMLAUT = regex.compile("(?<=[aou])e")  # as in "groesser"

Words = tuple[str, ...]


class Meaning(NamedTuple):
    """Two wordings of one question have the same."""

    fact: str  # a fact's key, or for a question about another thing "is" or a comparison, such as "bigger"
    things: tuple[str, ...] = ()  # all that the other thing's name may mean


class Reading(NamedTuple):
    meaning: Meaning
    holds: bool  # false where a YES denies the fact, as with "inanimate"
    languages: frozenset[str] = frozenset()  # those in which it reads so


def _words(text: str) -> Words:
    return tuple(sys.intern(without_accents(each)) for each in _WORD.findall(text))


def _spelled_out(listed: str) -> Iterator[Words]:
    """ "[you] eat/taste it, edible" stands for five wordings."""
    for wording in filter(str.strip, listed.split(",")):
        choices = ([*part.strip("[]").split("/"), *[""] * part.startswith("[")] for part in wording.split())
        yield from (_words(" ".join(each).replace("_", " ")) for each in product(*choices))


class Phrasebook:
    """One language's wordings, each reduced to the words that matter."""

    def __init__(self, rows: Mapping[str, Any]) -> None:
        self._endings = rows.get("endings", ())
        self._instead: dict[Words, Words] = dict.fromkeys(_spelled_out(rows.get("ignored", "")), ())
        for word, others in rows.get("same", {}).items():
            self._instead |= dict.fromkeys(_spelled_out(others), _words(word))
        self._openings, self._closings = (
            {*_spelled_out(rows.get(key, ""))} for key in ("openings", "closings")
        )
        self._longest = max(map(len, self._instead), default=1)
        self.vocabulary = {word for each in self._instead for word in each}
        self.facts: dict[Words, frozenset[tuple[str, bool]]] = {}  # a test checks that each has one
        for key, (text, _, *others) in rows.get("questions", {}).items():
            self._add([_words(text), *_spelled_out("".join(others))], key, True)
        for table, holds in (("comparisons", True), ("opposites", False)):
            for key, listed in rows.get(table, {}).items():
                self._add(_spelled_out(listed), key, holds)
        # No word of these is ignored: "Is it a ring?" is not "Does it ring?"
        self._what_it_is = frozenset(_spelled_out(rows.get("what_it_is", "")))

    def _add(self, ways: Iterable[Words], key: str, holds: bool) -> None:
        own = frozenset({(key, holds)})  # shared by its wordings, of which there are thousands
        for each in ways:
            self.vocabulary.update(each)
            if not own <= self.facts.setdefault(wording := self.reduced(each), own):
                self.facts[wording] |= own

    def reduced(self, words: Words) -> Words:
        kept: list[str] = []
        while words:
            size = next((n for n in range(self._longest, 0, -1) if words[:n] in self._instead), 0)
            kept += self._instead[words[:size]] if size else words[:1]
            words = words[size or 1 :]
        return tuple(kept)

    def known_form(self, word: str) -> str:
        forms = (word.removesuffix(old) + new for old, new in self._endings if word[2:].endswith(old))
        return next((each for each in (word, *forms, _UMLAUT.sub("", word)) if each in self.vocabulary), word)

    def trimmed(self, typed: Sequence[str]) -> Sequence[str]:
        """Without an opening "and" or a closing "isn't it", which anywhere else would change the meaning."""
        words = tuple(map(without_accents, typed))
        start = max((len(each) for each in self._openings if words[: len(each)] == each), default=0)
        end = max((len(each) for each in self._closings if words[-len(each) :] == each), default=0)
        return typed[start : len(typed) - end]

    def readings(self, typed: Sequence[str], words: Words, language: Language) -> set[Reading]:
        if found := self.facts.get(self.reduced(words) or ("",)):
            return {Reading(Meaning(key), holds) for key, holds in found}
        # A name has all the unknown words. The longest goes first: a "school bus" is no "bus".
        unknown = [place for place, word in enumerate(words) if word not in self.vocabulary]
        for size in range(min(LONGEST_NAME, len(words)), 0, -1):
            for start in range(len(words) - size + 1):
                if unknown and not start <= unknown[0] <= unknown[-1] < start + size:
                    continue
                frame = (*words[:start], SLOT, *words[start + size :])
                found = (
                    frozenset({("is", True)})
                    if frame in self._what_it_is
                    else self.facts.get(self.reduced(frame))
                )
                name = " ".join(typed[start : start + size])
                if found and (named := _things_called(name, language)):
                    return {Reading(Meaning(key, named), holds) for key, holds in found}
        return set()


def _things_called(name: str, language: Language) -> tuple[str, ...]:
    """Unlike a guess, it keeps its counting words: "two cats" are bigger than a cat."""
    return things.called([name], language) or things.called(language.regular_singulars(name), language)


@cache
def phrasebook(language: Language) -> Phrasebook:
    return Phrasebook(language.questions)


@lru_cache(20_000)  # as many as a game can have, since each view reads them all
def understand(text: str) -> Reading | None:
    """None unless all the languages that can read it agree."""
    typed = _WORD.findall(text.replace(SLOT, " "))
    if not 0 < len(typed) <= MOST_WORDS:
        return None
    prepared = {each: _prepared(typed, each) for each in languages()}
    found = {each.code: phrasebook(each).readings(*words, each) for each, words in prepared.items()}
    if not any(found.values()):
        found = {each.code: set(_with_a_slip(*words, each)) for each, words in prepared.items()}
    readings = set().union(*found.values())
    if len(readings) != 1:
        return None
    return readings.pop()._replace(languages=frozenset(code for code in found if found[code]))


def _prepared(typed: Sequence[str], language: Language) -> tuple[Sequence[str], Words]:
    book = phrasebook(language)
    typed = book.trimmed(typed)
    return typed, tuple(book.known_form(without_accents(each)) for each in typed)


def _with_a_slip(typed: Sequence[str], words: Words, language: Language) -> Iterator[Reading]:
    """Another real word is never a slip, and a short one only if two of its letters have changed places."""
    book = phrasebook(language)
    unknown = [place for place, word in enumerate(words) if word not in book.vocabulary]
    for place in unknown if len(unknown) <= 2 else ():  # the other may be a name
        word = words[place]
        for meant in within_one_typo(word, book.vocabulary):
            could_be_anything = len(word) < (4 if words[1:] else 6) or not book.reduced((meant,))
            if could_be_anything and not (words[1:] and sorted(word) == sorted(meant)):
                continue
            found = book.readings(typed, (*words[:place], meant, *words[place + 1 :]), language)
            if found and not language.knows_with_any_accent(typed[place]):
                yield from found


def reading_of(text: str | None, question: StockQuestion | None) -> Reading | None:
    """Of a question that was tapped or typed."""
    if question:
        return Reading(Meaning(question.key), True)
    return understand(text) if text else None


def nearest(text: str, language: str, count: int) -> list[str]:
    """The facts that share the rarest words with a question that was not understood."""
    book = phrasebook(language_of(language))
    typed = set(book.reduced(tuple(map(book.known_form, _words(text)))))
    shared: dict[str, set[str]] = {key: set() for key in wordings(language)}
    for wording in (each for each in book.facts if not typed.isdisjoint(each)):
        for key in {key for key, _ in book.facts[wording]} & shared.keys():
            shared[key] |= typed.intersection(wording)
    commonness = Counter(word for words in shared.values() for word in words)
    return sorted(shared, key=lambda key: -sum(1 / commonness[word] for word in shared[key]))[:count]
