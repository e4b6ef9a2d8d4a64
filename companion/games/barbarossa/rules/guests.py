"""What a guest's guess is worth."""

from companion.games.barbarossa.state import Sculpture, State
from companion.games.barbarossa.words.judge import judge

POINTS = (5, 3, 1)  # by the arrows that the object had when the guess was last changed


def points(state: State, sculpture: Sculpture, guess: str, entries: int, language: str | None) -> int:
    if not (sculpture.word and judge(guess, sculpture.word, language, sculpture.language).right):
        return 0
    right = (each for each in state.guesses if each.correct and each.label == sculpture.label)
    return POINTS[sum((each.verdict_entry or each.entry) <= entries for each in right)]
