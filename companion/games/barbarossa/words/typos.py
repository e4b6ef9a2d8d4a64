"""How far apart two spellings are. A typo is a letter dropped, added or changed, or two swapped."""

from collections.abc import Iterable

import regex
from rapidfuzz import process
from rapidfuzz.distance import DamerauLevenshtein

_DOUBLED = regex.compile(r"(.)\1")
LONG_WORD = 7  # from this length on, a word can be told even with two typos


def within_one_typo(word: str, others: Iterable[str]) -> list[str]:
    """In the order in which they are given."""
    found = process.extract_iter(word, others, scorer=DamerauLevenshtein.distance, score_cutoff=1)
    return [other for other, _, _ in found]


def typos_between(typed: str, meant: str) -> int | None:
    """None if there are too many for a word of this length. Doubled letters are forgiven once."""
    if typed == meant:
        return 0
    if abs(len(typed) - len(meant)) > 3 or min(len(typed), len(meant)) < 2 or len(meant) < 3:
        return None
    typos = DamerauLevenshtein.distance(typed, meant)
    if typos == 1 or (typos == 2 and len(meant) >= LONG_WORD):
        return typos
    singles = (_DOUBLED.sub(r"\1", each) for each in (typed, meant))
    return 2 if len(meant) > 4 and DamerauLevenshtein.distance(*singles) <= 1 else None
