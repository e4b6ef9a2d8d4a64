"""After the reveal: every word beside everything that was said about it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from companion.games.barbarossa import words
from companion.games.barbarossa.clues import Attempt, Letter
from companion.games.barbarossa.knowledge import letters_known
from companion.games.barbarossa.rules.finale import shown_hats
from companion.games.barbarossa.state import Sculpture, State
from companion.games.barbarossa.view.awards import Award, awards
from companion.games.barbarossa.view.doubts import Doubt, doubts, unknown_words
from companion.games.barbarossa.view.notebook import Exchange, SculptorsReply, exchanges, reply_to


class CheckedLetter(NamedTuple):
    given: Letter
    fits: bool


class CheckedGuess(NamedTuple):
    attempt: Attempt
    doubt: Literal["close_but_refused", "name_but_refused", "different_but_accepted"] | None
    flagged_by: tuple[int, ...]
    reply: SculptorsReply | None = None
    translation: str | None = None  # the language in which a refused guess names the word


class Card(NamedTuple):
    sculpture: Sculpture
    letters: tuple[CheckedLetter, ...]
    exchanges: tuple[Exchange, ...]
    guesses: tuple[CheckedGuess, ...]


@dataclass(frozen=True, slots=True)
class Verification:
    cards: tuple[Card, ...]
    uncovered: int
    word_shown: bool  # of the object that is `uncovered`
    hats: tuple[int, ...]  # with the penalties so far
    doubts: tuple[Doubt, ...]
    unknown_words: tuple[int, ...]  # the objects whose words the referee does not know
    awards: tuple[Award, ...]  # once it is complete
    result_shown: bool

    @property
    def complete(self) -> bool:
        return self.uncovered > len(self.cards)


def verify(state: State) -> Verification:
    letters = letters_known(state)
    cards = tuple(
        Card(
            sculpture,
            tuple(
                _check_letter(each, sculpture, state.rules)
                for each in letters
                if each.label == sculpture.label
            ),
            exchanges(state, sculpture.label),
            checked_guesses(state, sculpture),
        )
        for sculpture in state.objects
    )
    return Verification(
        cards,
        state.uncovered,
        state.word_shown,
        shown_hats(state) if state.ending else (),
        doubts(state),
        unknown_words(state),
        tuple(awards(state)) if state.uncovered > len(cards) else (),
        state.result_shown,
    )


def _check_letter(letter: Letter, sculpture: Sculpture, rules: int) -> CheckedLetter:
    return CheckedLetter(letter, letter.letter == words.letter_at(sculpture.word, letter.position, rules))


def checked_guesses(state: State, sculpture: Sculpture) -> tuple[CheckedGuess, ...]:
    own = (each for each in state.guesses if each.label == sculpture.label)
    return tuple(_check_guess(state, each) for each in own)


def _check_guess(state: State, attempt: Attempt) -> CheckedGuess:
    flagged_by = tuple(sorted(state.remarks.flags.get(attempt.verdict_entry or 0, ())))
    plain = CheckedGuess(attempt, None, flagged_by, reply_to(state, attempt.verdict_entry, attempt.label))
    if attempt.verdict_entry is None or attempt.verdict_by == "referee":
        return plain
    judged = state.judged(attempt)
    if judged.right == attempt.correct:
        return plain
    if attempt.correct:
        return plain._replace(doubt="different_but_accepted")
    if judged.close and not judged.translation:
        return plain._replace(doubt="close_but_refused")
    return plain._replace(doubt="name_but_refused", translation=judged.translation)
