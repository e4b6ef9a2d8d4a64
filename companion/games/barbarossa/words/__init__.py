"""The word rules: what a word is, what its letters are, and when a guess equals it.

Rules 1 count punctuation as letters, and take ß for ss in any case. Rules 1 and 2 count œ as one letter.
Rules 1 to 3 count an emoji as a letter. A stored game keeps its rules.
"""

import unicodedata
from collections.abc import Mapping
from typing import Annotated

import regex
from pydantic import AfterValidator

from companion.games.refusals import Malformed
from companion.games.text import APOSTROPHE, BLANKS, characters, fold, one_line

WORD_LIMIT = 40
NEWEST_RULES = 4

_SEPARATOR = {
    1: regex.compile(r"[\s\p{Pd}−']"),
    2: regex.compile(r"[\s\p{Pd}−\p{Term}\p{Quotation_Mark}\p{Ps}\p{Pe}¡¿" + BLANKS + "]"),
}
_SENTENCE_END = regex.compile(r"[\s\p{Term}" + BLANKS + "]+$")
_EMOJI = regex.compile(
    r"(?:[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}]|[\d#*]\ufe0f?\u20e3)"
)
_SHARP_S = regex.compile("[ßẞ]")
_LETTER = regex.compile(r"\p{L}")
_ACCENT = regex.compile(r"\p{Mn}")
# What people type when their keyboard lacks a letter: the letter bare, or spelled out.
_BARE = str.maketrans("ıøłđ", "iold")
_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "æ": "ae", "œ": "oe", "ø": "oe", "å": "aa"})


def _written(text: str) -> str:
    # Before NFKC, which would split the acute into a space and an accent; after it, for full-width forms.
    text = APOSTROPHE.sub("'", unicodedata.normalize("NFKC", APOSTROPHE.sub("'", text)))
    text = one_line(text, WORD_LIMIT)
    if not _LETTER.search(text):
        raise Malformed("word_needs_letter")
    return text


Word = Annotated[str, AfterValidator(_written)]


def trimmed(text: str, rules: int) -> str:
    """Without the full stop that a keyboard's double space types, and the emoji that it suggests."""
    if rules >= 4:
        text = " ".join("".join(each for each in characters(text) if not _EMOJI.match(each)).split())
    return text if rules == 1 else _SENTENCE_END.sub("", text)


def check_single(word: str, *, phrases: bool, field: str) -> None:
    if " " in word and not phrases:
        raise Malformed("word_has_space", field=field)


def letters(word: str, rules: int = NEWEST_RULES) -> tuple[str, ...]:
    separator = _SEPARATOR[min(rules, 2)]
    return tuple(_shown(each) for each in characters(_untied(word, rules)) if not separator.match(each))


def _untied(text: str, rules: int) -> str:
    """As in a French crossword, so that it makes no difference whether "œuf" or "oeuf" was typed."""
    return text.replace("œ", "oe").replace("Œ", "OE") if rules >= 3 else text


def _shown(character: str) -> str:
    upper = character.upper()
    return character if len(upper) > len(character) else upper


def letter_at(word: str, position: int, rules: int) -> str | None:
    return pick(letters(word, rules), position)


def pick(spelled: tuple[str, ...], position: int) -> str | None:
    """Position 1 is the first letter and -1 the last. Past the end there is none."""
    if abs(position) > len(spelled):
        return None
    return spelled[position - 1 if position > 0 else position]


def comparable(text: str, rules: int = NEWEST_RULES) -> str:
    return _SEPARATOR[min(rules, 2)].sub("", _untied(fold(text), rules))


def equal(guess: str, word: str, rules: int) -> bool:
    if comparable(guess, rules) != comparable(word, rules):
        return False
    if rules == 1 or any(text.isupper() and not _SHARP_S.search(text) for text in (guess, word)):
        return True
    # Only in capitals is SS the way to write ß: "Busse" and "Buße" are different words.
    return [*map(comparable, _SHARP_S.split(guess))] == [*map(comparable, _SHARP_S.split(word))]


def spelled_out(text: str) -> str:
    """The same for "Möhre" and "moehre"."""
    return _unaccented(text, _SPELLED_OUT)


def without_accents(text: str) -> str:
    """The same for "Möhre" and "mohre"."""
    return _unaccented(text, _BARE)


def _unaccented(text: str, spelling: Mapping[int, str | int]) -> str:
    decomposed = unicodedata.normalize("NFD", comparable(text).translate(spelling))
    return unicodedata.normalize("NFC", _ACCENT.sub("", decomposed))
