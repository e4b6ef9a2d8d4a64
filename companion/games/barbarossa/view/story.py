"""The story of a revealed game: the race of the hats, the gallery and the awards."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.games.barbarossa.knowledge import Fact, facts
from companion.games.barbarossa.state import Sculpture, State
from companion.games.barbarossa.view.awards import Award, awards
from companion.games.barbarossa.view.doubts import Doubt, doubts_about, unknown_words
from companion.games.barbarossa.view.notebook import Exchange, exchanges
from companion.games.barbarossa.view.verification import CheckedGuess, checked_guesses
from companion.games.barbarossa.words.things import translated


class Findings(NamedTuple):
    """What was said about one object, and what of it was doubted or flagged."""

    facts: tuple[Fact, ...]
    disputed: tuple[tuple[Exchange, Doubt | None], ...]
    disputed_verdicts: tuple[CheckedGuess, ...]


@dataclass(frozen=True, slots=True)
class Story:
    hats: tuple[tuple[int, ...], ...]  # all hats, each time that one moved
    arrows: tuple[tuple[int, int], ...]  # an index into `hats`, and the guesser
    gallery: tuple[Sculpture, ...]
    awards: tuple[Award, ...]
    findings: tuple[Findings, ...] = ()  # for each object
    unknown_words: tuple[str, ...] = ()  # to the referee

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
    last = history[-1]
    findings = _findings(last)
    unknown = tuple(last.sculpture(number).word for number in unknown_words(last))
    return Story(tuple(hats), tuple(arrows), last.objects, tuple(awards(last)), findings, unknown)


def _findings(state: State) -> tuple[Findings, ...]:
    found = []
    for sculpture, known in zip(state.objects, facts(state), strict=True):
        said = exchanges(state, sculpture.label)
        doubted = {each.entry: each for each in doubts_about(sculpture.word, said, sculpture.language)}
        lines = ((each, doubted.get(each.answered.entry)) for each in said)
        answers = tuple((each, doubt) for each, doubt in lines if doubt or each.flagged_by or each.reply)
        guesses = checked_guesses(state, sculpture)
        found.append(
            Findings(
                known, answers, tuple(each for each in guesses if each.doubt or each.flagged_by or each.reply)
            )
        )
    return tuple(found)
