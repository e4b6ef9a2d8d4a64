"""After the reveal: every word beside everything that was said about it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from companion.games.barbarossa import words
from companion.games.barbarossa.clues import Attempt, Letter
from companion.games.barbarossa.refusals import NotTheSculptor
from companion.games.barbarossa.rules.finale import shown_hats
from companion.games.barbarossa.rules.letters import as_known
from companion.games.barbarossa.state import Sculpture, State
from companion.games.barbarossa.view.awards import Award, awards
from companion.games.barbarossa.view.doubts import Doubt, doubts, unknown_words
from companion.games.barbarossa.view.notebook import Exchange, SculptorsReply, exchanges, reply_to
from companion.games.protocol import Remarks
from companion.games.refusals import Illegal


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


class Sheet(NamedTuple):
    """A sculptor's flagged lines. With none, it is a clean sheet."""

    exchanges: tuple[Exchange, ...]
    guesses: tuple[CheckedGuess, ...]


@dataclass(frozen=True, slots=True)
class Verification:
    cards: tuple[Card, ...]
    uncovered: int
    sheets: tuple[Sheet, ...]
    word_shown: bool = True  # of the object that is `uncovered`
    hats: tuple[int, ...] = ()  # with the penalties so far
    doubts: tuple[Doubt, ...] = ()
    unknown_words: tuple[int, ...] = ()  # the objects whose words the referee does not know
    awards: tuple[Award, ...] = ()  # once it is complete
    result_shown: bool = False

    @property
    def complete(self) -> bool:
        return self.uncovered > len(self.cards)


def verify(state: State, remarks: Remarks) -> Verification:
    letters = as_known(state)
    cards = tuple(
        Card(
            sculpture,
            tuple(
                _check_letter(each, sculpture, state.rules)
                for each in letters
                if each.label == sculpture.label
            ),
            exchanges(state, sculpture.label, remarks),
            checked_guesses(state, sculpture, remarks),
        )
        for sculpture in state.objects
    )
    return Verification(
        cards,
        state.uncovered,
        tuple(_sheet(cards, seat) for seat in range(len(state.players))),
        state.word_shown,
        shown_hats(state) if state.ending else (),
        doubts(state, remarks),
        unknown_words(state),
        tuple(awards(state)) if state.uncovered > len(cards) else (),
        state.result_shown,
    )


def _check_letter(letter: Letter, sculpture: Sculpture, rules: int) -> CheckedLetter:
    return CheckedLetter(letter, letter.letter == words.letter_at(sculpture.word, letter.position, rules))


def checked_guesses(state: State, sculpture: Sculpture, remarks: Remarks) -> tuple[CheckedGuess, ...]:
    own = (each for each in state.guesses if each.label == sculpture.label)
    return tuple(_check_guess(state, each, remarks) for each in own)


def _check_guess(state: State, attempt: Attempt, remarks: Remarks) -> CheckedGuess:
    flagged_by = tuple(sorted(remarks.flags.get(attempt.verdict_entry or 0, ())))
    plain = CheckedGuess(attempt, None, flagged_by, reply_to(attempt.verdict_entry, attempt.label, remarks))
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


def check_reply(state: State, remarks: Remarks, number: int, seat: int) -> None:
    checked = verify(state, remarks)
    doubted = {each.entry for each in checked.doubts}
    for card in checked.cards:
        charges = {e.answered.entry: e.answered.entry in doubted or e.flagged_by for e in card.exchanges}
        charges |= {e.attempt.verdict_entry or 0: bool(e.doubt) or e.flagged_by for e in card.guesses}
        if number in charges and card.sculpture.label.owner != seat:
            raise NotTheSculptor(name=state.names[card.sculpture.label.owner])
        if number in charges and not charges[number]:
            raise Illegal("nothing_to_reply_to")


def _sheet(cards: tuple[Card, ...], seat: int) -> Sheet:
    own = [card for card in cards if card.sculpture.label.owner == seat]
    return Sheet(
        tuple(each for card in own for each in card.exchanges if each.flagged_by),
        tuple(each for card in own for each in card.guesses if each.flagged_by),
    )
