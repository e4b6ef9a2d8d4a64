"""What a guest's guess is worth."""

from companion.games.barbarossa.state import Sculpture, State
from companion.games.barbarossa.words import trimmed
from companion.games.barbarossa.words.judge import judge
from companion.games.protocol import GuestGuess

POINTS = (5, 3, 1)  # by the arrows that the object had when the guess was last changed


def points(state: State, sculpture: Sculpture, guess: GuestGuess) -> int:
    text = trimmed(guess.text, state.rules) if state.rules >= 4 else guess.text
    if not (
        sculpture.word and text and judge(text, sculpture.word, guess.language, sculpture.language).right
    ):
        return 0
    if guess.times_solved is not None:
        return POINTS[guess.times_solved]
    right = (each for each in state.guesses if each.correct and each.label == sculpture.label)
    return POINTS[sum((each.verdict_entry or each.entry) <= guess.entries for each in right)]
