"""The story of a revealed game: the race of the hats, the gallery and the awards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import NamedTuple

from companion.games.barbarossa.clues import Attempt, Label
from companion.games.barbarossa.scoring import SCULPTOR_MOVES
from companion.games.barbarossa.state import Sculpture, State
from companion.games.barbarossa.words import comparable


class Award(NamedTuple):
    kind: str
    seat: int
    label: Label | None = None
    word: str = ""
    guess: str = ""
    figure: int = 0


@dataclass(frozen=True, slots=True)
class Story:
    hats: tuple[tuple[int, ...], ...]  # all hats, each time that one moved
    arrows: tuple[tuple[int, int], ...]  # an index into `hats`, and the guesser
    gallery: tuple[Sculpture, ...]
    awards: tuple[Award, ...]


def story(history: Sequence[State]) -> Story:
    hats: list[tuple[int, ...]] = []
    arrows: list[tuple[int, int]] = []
    for state in history:
        now = tuple(player.hat for player in state.players)
        # The final penalties get a step of their own.
        for position in (state.ending.hats, now) if state.ending and not state.revealed else (now,):
            if hats[-1:] != [position]:
                hats.append(position)
            if state.arrows > len(arrows):
                arrows.append((len(hats) - 1, next(g.seat for g in reversed(state.guesses) if g.correct)))
    return Story(tuple(hats), tuple(arrows), history[-1].objects, tuple(_awards(history[-1])))


def _awards(state: State) -> Iterator[Award]:
    def about(attempt: Attempt, kind: str, figure: int = 0) -> Award:
        word = state.sculpture(attempt.label.number).word
        return Award(kind, attempt.seat, attempt.label, word, attempt.text, figure)

    right = [attempt for attempt in state.guesses if attempt.correct]
    earned: Counter[Label] = Counter()
    for attempt, steps in zip(right, SCULPTOR_MOVES, strict=False):
        earned[attempt.label] += steps
    if earned:
        label = max(earned, key=lambda each: (earned[each], len(state.sculpture(each.number).arrows)))
        word = state.sculpture(label.number).word
        yield Award("best_pitched", label.owner, label, word, figure=earned[label])
    if curses := [attempt for attempt in right if attempt.cursed]:
        sharpest = min(curses, key=lambda attempt: _clues_before(state, attempt))
        yield about(sharpest, "sharpest_curse", _clues_before(state, sharpest))
    if wrong := [attempt for attempt in state.guesses if attempt.correct is False]:
        yield about(min(wrong, key=lambda attempt: _likeness(state, attempt)), "wildest_guess")
    for seat, questions in Counter(each.seat for each in state.answers if not each.recalled).most_common(1):
        yield Award("most_curious", seat, figure=questions)


def _clues_before(state: State, attempt: Attempt) -> int:
    own_letters = (each for each in state.letters if each.seat == attempt.seat)
    return sum(c.label == attempt.label and c.entry < attempt.entry for c in (*own_letters, *state.answers))


def _likeness(state: State, attempt: Attempt) -> float:
    word = state.sculpture(attempt.label.number).word
    return SequenceMatcher(None, comparable(attempt.text), comparable(word)).ratio()
