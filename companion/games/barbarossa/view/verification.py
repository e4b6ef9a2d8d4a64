"""After the reveal: every word beside what was said about it, and what the table made of that."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from companion.games.barbarossa.clues import Attempt, Letter
from companion.games.barbarossa.knowledge import letters_known
from companion.games.barbarossa.rules.finale import shown_hats
from companion.games.barbarossa.rules.trial import Trial, trial
from companion.games.barbarossa.state import Sculpture, State
from companion.games.barbarossa.view.awards import Award, awards
from companion.games.barbarossa.view.doubts import Doubt, doubts_about, likeliest_meanings
from companion.games.barbarossa.view.notebook import Exchange, exchanges
from companion.games.barbarossa.words import comparable
from companion.games.barbarossa.words.lexicon import plain_facts

WRONG_GUESSES_SHOWN = 8


class OddVerdict(NamedTuple):
    """One that differs from the referee's judgement."""

    reason: Literal["close_but_refused", "name_but_refused", "different_but_accepted"]
    translation: str | None = None  # the language in which a refused guess names the word


class Evidence(NamedTuple):
    kind: Literal["spelling", "guess", "answer", "letter"]
    about: str | Attempt | Exchange | Letter
    doubt: Doubt | OddVerdict | None = None
    entry: int | None = None  # what an objection would point at
    objectors: tuple[int, ...] = ()
    reply: str | None = None  # the sculptor's; empty for "Fair enough"

    @property
    def is_disputed(self) -> bool:
        return bool(self.doubt or self.objectors) or self.reply is not None


class CheckedWord(NamedTuple):
    sculpture: Sculpture
    lines: tuple[Evidence, ...]  # the doubted ones first
    wrong_guesses: tuple[Attempt, ...]  # those that give no word away
    facts: tuple[tuple[str, bool], ...]  # what the referee knows of the word
    trial: Trial | None


class Verification(NamedTuple):
    cards: tuple[CheckedWord, ...]
    uncovered: int
    word_shown: bool  # of the object that is `uncovered`
    hats: tuple[int, ...]  # with the penalties so far
    picks: Mapping[int | str, int]  # of favourites, by seat or by a guest's name
    awards: tuple[Award, ...]  # once the result has been shown
    result_shown: bool

    @property
    def favourites(self) -> tuple[CheckedWord, ...]:
        """Those with the most picks."""
        counts = Counter(self.picks.values())
        return tuple(self.cards[n - 1] for n in sorted(counts) if counts[n] == max(counts.values()))


def verify(state: State) -> Verification:
    return Verification(
        tuple(_card(state, each) for each in state.objects),
        state.uncovered,
        state.word_shown,
        shown_hats(state),
        state.votes.favourites,
        tuple(awards(state)) if state.result_shown else (),
        state.result_shown,
    )


def _card(state: State, sculpture: Sculpture) -> CheckedWord:
    said = exchanges(state, sculpture.label)
    wrong = (each for each in state.guesses if each.label == sculpture.label and each.correct is False)
    distinct = {comparable(each.text): each for each in wrong}.values()
    harmless = (
        each
        for each in tuple(distinct)[-WRONG_GUESSES_SHOWN:]
        if not (state.judged(each).right or state.named_instead(each))
    )
    return CheckedWord(
        sculpture,
        tuple(sorted(_lines(state, sculpture, said), key=lambda line: not line.doubt)),
        tuple(harmless),
        plain_facts(likeliest_meanings(sculpture.word, said, sculpture.language)),
        trial(state, sculpture.label.number),
    )


def _lines(state: State, sculpture: Sculpture, said: tuple[Exchange, ...]) -> Iterator[Evidence]:
    def with_remarks(line: Evidence, entry: int | None) -> Evidence:
        if entry is None or entry in state.entered_by_referee:
            return line
        reply = (state.remarks.replies[entry] or "") if entry in state.remarks.replies else None
        return line._replace(entry=entry, objectors=state.objectors(entry), reply=reply)

    doubted = {each.entry: each for each in doubts_about(sculpture.word, said, sculpture.language)}
    yield from (Evidence("spelling", each) for each in sculpture.earlier_spellings)
    for exchange in said:
        entry = exchange.answered.entry
        yield with_remarks(Evidence("answer", exchange, doubted.get(entry)), entry)
    for attempt in (each for each in state.guesses if each.label == sculpture.label):
        yield with_remarks(Evidence("guess", attempt, _odd_verdict(state, attempt)), attempt.verdict_entry)
    yield from (Evidence("letter", each) for each in letters_known(state) if each.label == sculpture.label)


def _odd_verdict(state: State, attempt: Attempt) -> OddVerdict | None:
    if attempt.verdict_entry is None or attempt.verdict_by == "referee":
        return None
    judged = state.judged(attempt)
    if judged.right == attempt.correct:
        return None
    if attempt.correct:
        return OddVerdict("different_but_accepted")
    if judged.close and not judged.translation:
        return OddVerdict("close_but_refused")
    return OddVerdict("name_but_refused", judged.translation)
