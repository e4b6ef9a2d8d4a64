"""The awards of a revealed game, and what it adds to the standings."""

from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from companion.games.barbarossa.clues import Attempt, Label
from companion.games.barbarossa.state import State
from companion.games.barbarossa.words import comparable
from companion.games.protocol import SeatResult


class Award(NamedTuple):
    kind: str
    seat: int
    label: Label | None = None
    word: str = ""
    guess: str = ""
    figure: int = 0


def awards(state: State) -> Iterator[Award]:
    def about(attempt: Attempt, kind: str, figure: int = 0) -> Award:
        word = state.sculpture(attempt.label.number).word
        return Award(kind, attempt.seat, attempt.label, word, attempt.text, figure)

    right = [attempt for attempt in state.guesses if attempt.correct]
    earned: Counter[Label] = Counter()
    for attempt, steps in zip(right, state.payouts, strict=False):
        earned[attempt.label] += steps
    if gainful := [label for label, steps in earned.items() if steps > 0]:
        label = max(gainful, key=lambda each: (earned[each], len(state.sculpture(each.number).arrows)))
        word = state.sculpture(label.number).word
        yield Award("best_pitched", label.owner, label, word, figure=earned[label])
    if curses := [attempt for attempt in right if attempt.cursed]:
        sharpest = min(curses, key=lambda attempt: _clues_before(state, attempt))
        yield about(sharpest, "sharpest_curse", _clues_before(state, sharpest))
    if wrong := [each for each in state.guesses if each.correct is False and not state.judged(each).right]:
        yield about(min(wrong, key=lambda attempt: _likeness(state, attempt)), "wildest_guess")
    for seat, questions in Counter(each.seat for each in state.answers if not each.recalled).most_common(1):
        yield Award("most_curious", seat, figure=questions)


def result(state: State, seat: int) -> SeatResult | None:
    assert state.ending
    if not state.arrows:
        return None
    judged = [each.correct for each in state.guesses if each.seat == seat and each.correct is not None]
    arrows = zip((each for each in state.guesses if each.correct), state.payouts, strict=False)
    earned = sum(steps for attempt, steps in arrows if attempt.label.owner == seat)
    lost = sum(
        each.points
        for each in state.ending.penalties
        if each.label.owner == seat and state.sculpture(each.label.number).word
    )
    riddles = sum(bool(each.word) for each in state.made_by(seat))
    score = state.players[seat].hat if seat in state.playing else None
    return SeatResult(score, len(judged), sum(judged), riddles, earned + lost)


def _clues_before(state: State, attempt: Attempt) -> int:
    own_letters = (each for each in state.letters if each.seat == attempt.seat)
    return sum(c.label == attempt.label and c.entry < attempt.entry for c in (*own_letters, *state.answers))


def _likeness(state: State, attempt: Attempt) -> float:
    word = state.sculpture(attempt.label.number).word
    return SequenceMatcher(None, comparable(attempt.text), comparable(word)).ratio()
