"""Whether a guess names the word."""

from companion.games.barbarossa import words
from companion.games.barbarossa.words import lexicon


def accepts(guess: str, word: str) -> bool:
    """Any name of the thing, or a slip in spelling one. "mouse" is no slip for "house", but a thing."""
    sealed, meant = lexicon.meanings(word), lexicon.meanings(guess)
    if sealed and meant:
        return any(each in sealed for each in meant)
    names = (name for each in sealed for own in each.names.values() for name in own)
    return any(words.close(guess, name) for name in (word, *names))
