"""Whether a word looks misspelled, since that would hand out false letters. It never refuses one."""

import threading
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cache

import regex
from spellchecker import SpellChecker

from companion.games.barbarossa.words import comparable, spelled_out
from companion.games.barbarossa.words.lexicon import concepts

MOST_SUGGESTIONS = 3
KEPT_SECONDS = 600  # a dictionary takes tens of megabytes, and is needed only while people seal
FAR_COMMONER = 100

_PART = regex.compile(r"\p{L}{3,}")
_SHORTEST_STEM = {"en": 4, "de": 3}
# A compound's first part, as written and as the dictionary has it: Geburts-tag, Sonnen-uhr, Schul-tüte.
_JOINTS = {"en": (("", ""),), "de": (("", ""), ("s", ""), ("n", ""), ("en", ""), ("", "e"), ("", "en"))}
# The English dictionary is American.
_BRITISH = (
    (r"our(?=s?$|[aefi])", "or"),
    (r"(?<=[tb])re(?=s?$)", "er"),
    (r"is(?=e[sdr]?$|ation)", "iz"),
    ("^pyj", "paj"),
    ("^tyre", "tire"),
    ("plough", "plow"),
)

_dictionaries: dict[str, SpellChecker] = {}
_loading = threading.Lock()


def suggestions(text: str, language: str) -> tuple[str, ...] | None:
    """None if the spelling looks right. Otherwise what may have been meant, which can be nothing."""
    if text.lower() in _things(language) or comparable(text) in _letters_of_things(language):
        return None
    # "snail" is fine on a German phone, but "elefant" on an English one is more likely a slip.
    is_foreign = any(text.lower() in _things(each) for each in _JOINTS)
    if is_foreign and not _things_alike(text.lower(), language):
        return None
    for part in _PART.finditer(text):
        word = part[0].lower()
        if word not in _things(language) and _is_doubtful(word, language):
            before, after = text[: part.start()], text[part.end() :]
            meant = list(dict.fromkeys(_alternatives(word, language)))[:MOST_SUGGESTIONS]
            return tuple(f"{before}{each}{after}" for each in meant)
    return None


def _dictionary(language: str) -> SpellChecker:
    with _loading:
        if language not in _dictionaries:
            _dictionaries[language] = SpellChecker(language=language, distance=1)
            expiry = threading.Timer(KEPT_SECONDS, _dictionaries.pop, (language, None))
            expiry.daemon = True
            expiry.start()
        return _dictionaries[language]


@cache
def _things(language: str) -> Mapping[str, str]:
    """The lexicon's names, by their lower case."""
    return {name.lower(): name for each in concepts() for name in each.names[language]}


@cache
def _letters_of_things(language: str) -> frozenset[str]:
    """So that "teddybear" passes. Without the names with ß, for which "ss" would give false letters."""
    return frozenset(comparable(name) for name in _things(language) if "ß" not in name)


def _things_alike(word: str, language: str, likeness: float = 0.8) -> list[str]:
    return get_close_matches(word, _things(language), cutoff=likeness)


def _things_nearly(word: str, language: str) -> list[str]:
    things, edits = _things(language), _dictionary(language).edit_distance_1(word)
    plain = spelled_out(word)
    return [name for name in things if name in edits or spelled_out(name) == plain]


def _is_doubtful(word: str, language: str) -> bool:
    dictionary, nearly = _dictionary(language), _things_nearly(word, language)
    if word in dictionary:  # it has "kat", but whoever seals that means a cat
        plurals = {word.removesuffix(ending) for ending in ("s", "e", "n")}
        return any(dictionary[each] > FAR_COMMONER * dictionary[word] for each in set(nearly) - plurals)
    if language == "en" and any(regex.sub(*change, word) in dictionary for change in _BRITISH):
        return False
    return bool(nearly) or not _is_compound(word, language)


def _is_compound(word: str, language: str, joints_left: int = 3) -> bool:
    def known(part: str) -> bool:
        return part in _dictionary(language) or part in _things(language)

    shortest = _SHORTEST_STEM[language]
    for cut in range(shortest, len(word) - shortest + 1) if joints_left else ():
        head, tail = word[:cut], word[cut:]
        stems = (head.removesuffix(joint) + ending for joint, ending in _JOINTS[language])
        if any(len(stem) >= shortest and known(stem) for stem in stems) and (
            known(tail) or _is_compound(tail, language, joints_left - 1)
        ):
            return True
    return False


def _alternatives(word: str, language: str) -> Iterator[str]:
    """Things that can be sculpted come first."""
    dictionary, things = _dictionary(language), _things(language)

    def commonest_first(words: list[str]) -> list[str]:
        return sorted(words, key=lambda each: (-dictionary[each], each))

    for name in commonest_first(_things_nearly(word, language)) + _things_alike(word, language):
        yield things[name]
    for other in commonest_first(list(dictionary.known(dictionary.edit_distance_1(word)) - {word})):
        yield things.get(other) or (other.capitalize() if language == "de" else other)
    yield from (things[name] for name in _things_alike(word, language, 0.62))
