"""The story of a revealed game: the race of the hats, the gallery and the awards."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.games.barbarossa.state import Sculpture, State
from companion.games.barbarossa.view.verification import Verification, verify
from companion.games.barbarossa.words.things import translated


class Story(NamedTuple):
    hats: tuple[tuple[int, ...], ...]  # all hats, each time that one moved
    arrows: tuple[tuple[int, int], ...]  # an index into `hats`, and the guesser
    checked: Verification

    def meaning(self, sculpture: Sculpture, reader: str) -> str:
        return translated(sculpture.word, sculpture.language, reader)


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
    return Story(tuple(hats), tuple(arrows), verify(history[-1]._replace(result_shown=True)))
