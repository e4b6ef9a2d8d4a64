"""How far apart two spellings are."""

from string import ascii_lowercase

import regex

_DOUBLED = regex.compile(r"(.)\1")
LONG_WORD = 7  # from this length on, a word can be told even with two typos


def one_typo_from(word: str, alphabet: str = ascii_lowercase) -> set[str]:
    """With a letter dropped, added or changed, or two swapped."""
    splits = [(word[:cut], word[cut:]) for cut in range(len(word) + 1)]
    return {
        *(start + rest[1:] for start, rest in splits),
        *(start + rest[1:2] + rest[:1] + rest[2:] for start, rest in splits),
        *(start + letter + rest[skip:] for start, rest in splits for letter in alphabet for skip in (0, 1)),
    }


def typos_between(typed: str, meant: str) -> int | None:
    """None if there are too many for a word of this length. Doubled letters are forgiven once."""
    if typed == meant:
        return 0
    if abs(len(typed) - len(meant)) > 3 or min(len(typed), len(meant)) < 2 or len(meant) < 3:
        return None
    if meant in (nearby := one_typo_from(typed, "".join(set(meant)))):
        return 1
    single, meant_single = (_DOUBLED.sub(r"\1", each) for each in (typed, meant))
    if len(meant) > 4 and meant_single in one_typo_from(single, "".join(set(meant))):
        return 2
    is_long = len(meant) >= LONG_WORD
    return 2 if is_long and not nearby.isdisjoint(one_typo_from(meant, "".join(set(typed)))) else None
