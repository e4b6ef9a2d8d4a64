"""One player's page about one object. It fills itself from the log."""

from typing import NamedTuple

from companion.games.barbarossa import words
from companion.games.barbarossa.clues import Answered, Attempt, Caption, Label, Letter
from companion.games.barbarossa.knowledge import letters_known
from companion.games.barbarossa.state import State


class Exchange(NamedTuple):
    answered: Answered
    caption: Caption | None


class NotebookPage(NamedTuple):
    label: Label
    nickname: str | None
    arrows: tuple[int, ...]
    exchanges: tuple[Exchange, ...]
    letters: tuple[Letter, ...]
    guesses: tuple[Attempt, ...]
    word: str  # for its sculptor alone
    spelled: tuple[str, ...]


def exchanges(state: State, label: Label) -> tuple[Exchange, ...]:
    own = (each for each in state.answers if each.label == label)
    return tuple(Exchange(each, state.remarks.captions.get(each.entry)) for each in own)


def page(state: State, seat: int | None, number: int) -> NotebookPage:
    sculpture = state.sculpture(number)
    label = sculpture.label
    letters = [
        each for each in letters_known(state) if each.label == label and seat in (each.seat, label.owner)
    ]
    word = sculpture.word if seat == label.owner else ""
    return NotebookPage(
        label=label,
        nickname=state.remarks.nicknames.get(number),
        arrows=sculpture.arrows,
        exchanges=exchanges(state, label),
        letters=tuple(letters),
        guesses=tuple(g for g in state.guesses if g.label == label and seat in (g.seat, label.owner)),
        word=word,
        spelled=words.letters(word, state.rules),
    )
