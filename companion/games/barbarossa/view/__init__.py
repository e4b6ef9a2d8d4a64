"""What one viewer sees of a position. Only `Hand` holds secrets, and only its own seat's."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from companion.games.barbarossa import words
from companion.games.barbarossa.actions import Reply
from companion.games.barbarossa.clues import Answered, Judged, Label, Letter, Move, Subject
from companion.games.barbarossa.rules import curses
from companion.games.barbarossa.settings import RULEBOOK_STRIP, Settings
from companion.games.barbarossa.state import Ending, Phase, State
from companion.games.barbarossa.view.knowledge import Clues, Fact, clues, facts, facts_left_out
from companion.games.barbarossa.view.verification import Verification, verify
from companion.games.barbarossa.words.judge import Judgement
from companion.games.entries import EnteredBy
from companion.games.protocol import Remarks
from companion.games.questions import StockQuestion
from companion.games.refusals import Illegal


class Score(NamedTuple):
    hat: int
    elfstones: int
    curses: int
    tile: int


class Exhibit(NamedTuple):
    """A sculpture without its word."""

    label: Label
    arrows: tuple[int, ...]


class Awaited(NamedTuple):
    """The public side of a guess without a verdict."""

    entry: int
    seat: int
    label: Label


class OpenQuestion(NamedTuple):
    """A worded question, from its asking until the next question, guess or move."""

    label: Label
    asker: int
    text: str
    question: StockQuestion | None
    answer: Reply | None
    by: EnteredBy  # who entered the question for its asker, or the answer for the sculptor


class OwnWord(NamedTuple):
    label: Label
    word: str
    letters: tuple[str, ...]


class ToJudge(NamedTuple):
    guess: str
    word: str
    close: bool
    judgement: Judgement | None = None
    languages: tuple[str | None, str | None] = (None, None)  # of the guess, and of the word
    other_object: Label | None = None  # the sculptor's own, which the guess names instead


class Hand(NamedTuple):
    """What one seat knows and may do, beyond what everyone sees."""

    words: tuple[OwnWord, ...]
    slips: tuple[Letter, ...]
    to_judge: ToJudge | None
    open_objects: tuple[Label, ...]
    may_tie: bool
    token_after_next: bool
    curse_refusal: type[Illegal] | None = None
    clues: tuple[Clues, ...] = ()  # for each object
    own_words: tuple[str, ...] = ()
    times_sealed: int = 0
    unsealed_words: tuple[str, ...] = ()
    own_guess: str | None = None  # while it waits for its verdict


@dataclass(frozen=True, slots=True)
class View:
    settings: Settings
    phase: Phase
    turn: int | None
    scores: tuple[Score, ...]
    hats: tuple[int, ...]
    magicians: tuple[int, ...]
    exhibits: tuple[Exhibit, ...]
    in_question: Label | None
    askable: tuple[Label, ...]
    arrows: int
    move: Move | None
    reply: Answered | Judged | None
    subject: Subject | None
    cursers: tuple[int, ...]
    awaited: Awaited | None
    may_seal: bool
    ending: Ending | None
    verification: Verification | None
    hand: Hand | None
    sculptor_moves: tuple[int, ...] = RULEBOOK_STRIP
    question: OpenQuestion | None = None
    facts: tuple[tuple[Fact, ...], ...] = ()  # for each object
    nicknames: Mapping[int, str] = field(default_factory=dict)
    unanswered: bool = False  # the subject's question, with or without a wording
    turns_begun: int = 0
    firsts: Mapping[str, int] = field(default_factory=dict)
    facts_left_out: tuple[int, ...] = ()  # for each object
    tries: int = 0  # how many letters and guesses stand
    first: int | None = None  # the seat that began
    late: frozenset[int] = frozenset()  # the seats that the game has not waited for, until they seal
    without_token: Mapping[int, int] = field(
        default_factory=dict
    )  # letters and guesses: the seat by the entry

    @property
    def in_play(self) -> bool:
        return self.phase not in ("sculpting", "over")


def view(state: State, seat: int | None, remarks: Remarks) -> View:
    guess = state.guess
    return View(
        settings=state.settings,
        phase=state.phase,
        turn=state.turn,
        scores=tuple(Score(p.hat, p.elfstones, p.curses, p.tile) for p in state.players),
        exhibits=tuple(Exhibit(each.label, each.arrows) for each in state.objects),
        hats=tuple(player.hat for player in state.players),
        magicians=tuple(player.tile for player in state.players),
        in_question=guess.label if guess else state.subject.label if state.subject else None,
        askable=() if state.turn is None else state.open_to(state.turn),
        arrows=state.arrows,
        move=state.move,
        reply=state.reply,
        subject=state.subject,
        cursers=tuple(claim.seat for claim in state.claims),
        awaited=Awaited(guess.entry, guess.seat, guess.label) if guess else None,
        may_seal=not state.words_locked and state.phase != "over",
        ending=state.ending,
        verification=verify(state, remarks) if state.revealed else None,
        hand=None if seat is None else _hand(state, seat),
        sculptor_moves=state.sculptor_moves,
        question=_question(state),
        facts=facts(state, remarks),
        nicknames=remarks.nicknames,
        unanswered=state.subject is not None and state.subject.entry not in state.vouched_entries,
        turns_begun=state.turns_begun,
        firsts=state.firsts,
        first=state.first,
        tries=len(state.letters) - len(state.letters_undone) + len(state.guesses) + bool(guess),
        facts_left_out=facts_left_out(state, remarks),
        late=state.late,
        without_token=state.without_token,
    )


def _question(state: State) -> OpenQuestion | None:
    subject = state.subject
    if subject and subject.text and state.turn is not None:
        return OpenQuestion(subject.label, state.turn, subject.text, subject.question, None, subject.by)
    last = state.reply
    if isinstance(last, Answered) and last.text:
        return OpenQuestion(last.label, last.seat, last.text, last.question, last.answer, last.by)
    return None


def _hand(state: State, seat: int) -> Hand:
    to_judge = None
    if state.guess and state.guess.label.owner == seat:
        guess, sculpture = state.guess, state.sculpture(state.guess.label.number)
        judged, languages = state.judged(guess), (guess.language, sculpture.language)
        to_judge = ToJudge(
            guess.text, sculpture.word, judged.close, judged, languages, state.named_instead(guess)
        )
    # Only the sealing screen spells the words out, and that is too slow to do on every move.
    own = () if state.words_locked and seat not in state.late else state.made_by(seat)
    refusal = curses.curse_refusal(state, seat)
    return Hand(
        words=tuple(OwnWord(each.label, each.word, words.letters(each.word, state.rules)) for each in own),
        slips=state.players[seat].slips,
        to_judge=to_judge,
        open_objects=state.open_to(seat),
        token_after_next=curses.token_after_next(state, seat),
        curse_refusal=refusal,
        may_tie=curses.may_tie(state, seat),
        clues=clues(state, seat),
        own_words=tuple(each.word for each in state.made_by(seat)),
        times_sealed=state.players[seat].times_sealed,
        unsealed_words=state.players[seat].unsealed_words,
        own_guess=state.guess.text if state.guess and state.guess.seat == seat else None,
    )
