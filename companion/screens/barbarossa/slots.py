"""A word's letter slots. They count from the front and from the back, and give nothing away of its length."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from companion.games.barbarossa.words import WORD_LIMIT

NEAR = (*range(1, 11), -3, -2, -1)
FAR = (*range(11, WORD_LIMIT + 1), *range(-10, -3))
LONGEST_GAP = 3

Letters = tuple[tuple[int, str | None], ...]


class Slot(NamedTuple):
    position: int  # 0 for a stretch that is left out
    letter: str | None = None
    past_the_end: bool = False

    @property
    def empty(self) -> bool:
        return self.letter is None and not self.past_the_end


def slots_at(positions: Iterable[int], letters: Letters) -> tuple[Slot, ...]:
    known = {position: letter for position, letter in letters if letter}
    longest = min((abs(position) - 1 for position, letter in letters if not letter), default=WORD_LIMIT)
    if longest in map(abs, known):  # then that is its length, and each letter has two positions
        known |= {p - longest - 1 if p > 0 else p + longest + 1: letter for p, letter in known.items()}
    return tuple(Slot(each, known.get(each), abs(each) > longest and each not in known) for each in positions)


def slots_for_sale(letters: Letters) -> tuple[Slot, ...]:
    """The near ones, and any far one whose letter is known."""
    positions = {*NEAR, *(position for position, _ in letters)}
    return slots_at(sorted(positions, key=lambda position: (position < 0, position)), letters)


@lru_cache(1024)
def known_slots(letters: Letters) -> tuple[Slot, ...]:
    """As far as the last known letter from each end, as in `_ A _ … E`."""
    if not letters:
        return ()
    front, back = ([abs(p) for p, _ in letters if (p > 0) == ahead] for ahead in (True, False))
    positions = (*_up_to(front), 0, *(-each for each in reversed(_up_to(back))))
    return slots_at(positions, letters)


def _up_to(known: list[int]) -> list[int]:
    shown: list[int] = []
    for position in sorted(known):
        gap = range(shown[-1] + 1 if shown else 1, position)
        shown += [*(gap if len(gap) <= LONGEST_GAP else (0,)), position]
    return shown
