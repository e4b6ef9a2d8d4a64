"""The word rules: what a word is, what its letters are, and when a guess equals it."""

import unicodedata
from typing import Annotated

import regex
from pydantic import AfterValidator

from companion.games.refusals import Malformed
from companion.games.text import characters, fold, one_line

WORD_LIMIT = 40

_APOSTROPHE = regex.compile(r"[‘’ʼ`´]")
_SEPARATOR = regex.compile(r"[\s\p{Pd}−']")
_LETTER = regex.compile(r"\p{L}")
_ACCENT = regex.compile(r"\p{Mn}")
_PLURAL_ENDINGS = ("s", "es", "e", "n", "en", "er")


def _written(text: str) -> str:
    # Before NFKC, which would split the acute into a space and an accent; after it, for full-width forms.
    text = _APOSTROPHE.sub("'", unicodedata.normalize("NFKC", _APOSTROPHE.sub("'", text)))
    text = one_line(text, WORD_LIMIT)
    if not _LETTER.search(text):
        raise Malformed("word_needs_letter")
    return text


Word = Annotated[str, AfterValidator(_written)]


def check_single(word: str, *, phrases: bool, field: str) -> None:
    if " " in word and not phrases:
        raise Malformed("word_has_space", field=field)


def letters(word: str) -> tuple[str, ...]:
    return tuple(_shown(each) for each in characters(word) if not _SEPARATOR.match(each))


def _shown(character: str) -> str:
    upper = character.upper()
    return character if len(upper) > len(character) else upper


def letter_at(word: str, position: int) -> str | None:
    """Position 1 is the first letter and -1 the last. Past the end there is none."""
    spelled = letters(word)
    if abs(position) > len(spelled):
        return None
    return spelled[position - 1 if position > 0 else position]


def comparable(text: str) -> str:
    return _SEPARATOR.sub("", fold(text))


def equal(guess: str, word: str) -> bool:
    return comparable(guess) == comparable(word)


def close(guess: str, word: str) -> bool:
    """Whether the two differ by no more than accents, a plural or a small typo."""
    shorter, longer = sorted((_unaccented(guess), _unaccented(word)), key=len)
    plurals = {shorter + ending for ending in _PLURAL_ENDINGS} | {shorter.removesuffix("y") + "ies"}
    if longer == shorter or longer in plurals:
        return True
    if len(longer) < 4:
        return False
    swapped = sorted(shorter) == sorted(longer)
    typos = 2 if swapped or len(shorter) >= 8 else 1
    return regex.fullmatch(f"(?:{regex.escape(shorter)}){{e<={typos}}}", longer) is not None


def _unaccented(text: str) -> str:
    return unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", comparable(text))))
