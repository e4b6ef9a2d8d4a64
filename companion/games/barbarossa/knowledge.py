"""What the table knows of each object, and what one seat knows besides.

Every view needs this, and it changes far less often than the position. So it is cached, with the lists
of answers, letters and guesses as its keys.
"""

from functools import lru_cache
from typing import NamedTuple

from companion.games.barbarossa.clues import Answered, Attempt, Caption, Label, Letter, Reply
from companion.games.barbarossa.state import State
from companion.games.barbarossa.words import letter_at
from companion.games.barbarossa.words.questions import StockQuestion, plain_wording
from companion.games.barbarossa.words.understanding import Meaning, reading_of
from companion.games.chain import Chain

TYPED_FACTS_KEPT = 6
WRONG_GUESSES_KEPT = 6
_KEPT = 1024


class Fact(NamedTuple):
    text: str
    question: StockQuestion | None
    answer: Reply
    noted_in: int | None = None  # the entry, if it was noted on the side and not asked on a phone

    @property
    def understood(self) -> tuple[Meaning, Reply] | None:
        """What was asked, and the answer as if the question had not been turned round."""
        meaning, holds = meaning_of(self.text, self.question)
        return (meaning, _turned(self.answer, holds)) if isinstance(meaning, Meaning) else None


class Clues(NamedTuple):
    """One seat's secrets about one object."""

    letters: tuple[tuple[int, str | None], ...] = ()  # by position; None for "no such letter"
    wrong_guesses: tuple[str, ...] = ()


def facts(state: State) -> tuple[tuple[Fact, ...], ...]:
    """For each object, oldest first: the latest answer to each fact, and to the last few other questions."""
    return tuple(each.latest for each in _known(state))


def answer_counts(state: State) -> tuple[int, ...]:
    """For each object, how many different questions have an answer. Old typed ones count too."""
    return tuple(len(each.answers) for each in _known(state))


def answer_to(text: str, question: StockQuestion | None, label: Label, state: State) -> Reply | None:
    meaning, holds = meaning_of(text, question)
    answer = _known(state)[label.number - 1].answers.get(meaning)
    return answer and _turned(answer, holds)


class _Known(NamedTuple):
    latest: tuple[Fact, ...]
    answers: dict[Meaning | str, Reply]  # the latest to every question


def meaning_of(text: str, question: StockQuestion | None) -> tuple[Meaning | str, bool]:
    """The same for two wordings of one question, and whether a YES affirms it."""
    read = reading_of(text, question)
    return (read.meaning, read.holds) if read else (plain_wording(text) or text, True)


def _turned(answer: Reply, holds: bool) -> Reply:
    return answer if holds else "no" if answer == "yes" else "yes" if answer == "no" else answer


def _known(state: State) -> tuple[_Known, ...]:
    return _known_from(state.answers, frozenset(state.remarks.captions.items()), len(state.objects))


@lru_cache(_KEPT)
def _known_from(
    answers: Chain[Answered], captions: frozenset[tuple[int, Caption]], objects: int
) -> tuple[_Known, ...]:
    added = dict(captions)
    kept: list[list[Fact]] = [[] for _ in range(objects)]
    replies: list[dict[Meaning | str, Reply]] = [{} for _ in range(objects)]
    typed = [0] * objects
    for each in reversed(answers):
        wording, index = added.get(each.entry, each), each.label.number - 1
        if not wording.text:
            continue
        meaning, holds = meaning_of(wording.text, wording.question)
        if meaning in replies[index]:
            continue
        replies[index][meaning] = _turned(each.answer, holds)
        is_a_fact = isinstance(meaning, Meaning) and not meaning.things  # there are only so many
        typed[index] += not is_a_fact
        if is_a_fact or typed[index] <= TYPED_FACTS_KEPT:
            kept[index].append(
                Fact(wording.text, wording.question, each.answer, each.entry if each.recalled else None)
            )
    return tuple(_Known(tuple(reversed(own)), said) for own, said in zip(kept, replies, strict=True))


def letters_known(state: State) -> list[Letter]:
    """Every letter that was given. It changes with a corrected spelling, unless it has been undone."""
    undone = set(state.letters_undone)
    known = []
    for letter in state.letters:
        sculpture = state.sculpture(letter.label.number)
        if letter.entry in undone:
            letter = letter._replace(undone=True)
        elif sculpture.earlier_spellings:
            now = letter_at(sculpture.word, letter.position, state.rules)
            letter = letter._replace(letter=now, respelled=now != letter.letter)
        known.append(letter)
    return known


def clues(state: State, seat: int) -> tuple[Clues, ...]:
    letters = _letters(_Unchanged(state), seat)
    guesses = _wrong_guesses(state.guesses, seat, len(state.objects))
    return tuple(map(Clues, letters, guesses))


class _Unchanged:
    """A position that equals any other with the same letters and words."""

    def __init__(self, state: State) -> None:
        self.state = state
        self._key = (state.letters, state.letters_undone, *[each.word for each in state.objects])

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Unchanged) and self._key == other._key


@lru_cache(_KEPT)
def _letters(position: _Unchanged, seat: int) -> tuple[tuple[tuple[int, str | None], ...], ...]:
    found: list[dict[int, str | None]] = [{} for _ in position.state.objects]
    own: list[Letter] = [each for each in letters_known(position.state) if each.seat == seat]
    # An undone letter may be from before a corrected spelling, so any other one wins.
    for each in sorted(own, key=lambda letter: not letter.undone):
        found[each.label.number - 1][each.position] = each.letter
    return tuple(tuple(sorted(each.items())) for each in found)


@lru_cache(_KEPT)
def _wrong_guesses(guesses: Chain[Attempt], seat: int, objects: int) -> tuple[tuple[str, ...], ...]:
    found: list[dict[str, None]] = [{} for _ in range(objects)]
    for each in guesses:
        if each.seat == seat and each.correct is False:
            found[each.label.number - 1][each.text] = None
    return tuple(tuple(each)[-WRONG_GUESSES_KEPT:] for each in found)
