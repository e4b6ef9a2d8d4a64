"""What one viewer sees of a position. Only `Hand` holds secrets, and only its own seat's."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from companion.games.barbarossa import words
from companion.games.barbarossa.clues import Answered, Judged, Label, Letter, MagicianMove, Reply, Subject
from companion.games.barbarossa.knowledge import Clues, Fact, answer_counts, clues, facts
from companion.games.barbarossa.rules import curses
from companion.games.barbarossa.settings import Settings
from companion.games.barbarossa.state import Ending, Phase, State
from companion.games.barbarossa.view.notebook import NotebookPage, page
from companion.games.barbarossa.view.verification import Verification, verify
from companion.games.barbarossa.words.judge import Judgement
from companion.games.barbarossa.words.questions import StockQuestion
from companion.games.entries import EnteredBy


class Score(NamedTuple):
    hat: int
    elfstones: int
    curses: int
    tile: int


class PublicSculpture(NamedTuple):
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
    judgement: Judgement
    languages: tuple[str | None, str | None]  # of the guess, and of the word
    other_object: Label | None  # the sculptor's own, which the guess names instead


class Hand(NamedTuple):
    """What one seat knows and may do, beyond what everyone sees."""

    words: tuple[OwnWord, ...]  # spelled out, while they can be sealed
    own_words: tuple[str, ...]
    times_sealed: int
    unsealed_words: tuple[str, ...]
    clues: tuple[Clues, ...]  # for each object
    last_letters: tuple[Letter, ...]
    open_objects: tuple[Label, ...]
    own_guess: str | None  # while it waits for its verdict
    to_judge: ToJudge | None
    curse_refusal: str | None  # its code
    may_tie: bool
    token_after_next: bool


class View(NamedTuple):
    settings: Settings
    sculptor_moves: tuple[int, ...]
    phase: Phase
    first: int | None  # the seat that began
    turn: int | None
    turns_begun: int
    scores: tuple[Score, ...]
    hats: tuple[int, ...]
    magicians: tuple[int, ...]
    late: frozenset[int]  # the seats that the game has not waited for, until they seal
    may_seal: bool
    sculptures: tuple[PublicSculpture, ...]
    nicknames: Mapping[int, str | None]
    facts: tuple[tuple[Fact, ...], ...]  # for each object
    answer_counts: tuple[int, ...]
    askable: tuple[Label, ...]
    arrows: int
    move: MagicianMove | None
    subject: Subject | None
    unanswered: bool  # the subject's question, with or without a wording
    question: OpenQuestion | None
    reply: Answered | Judged | None
    cursers: tuple[int, ...]
    awaited: Awaited | None
    tries: int  # how many letters and guesses stand
    without_token: Mapping[int, int]  # of those, the seat by the entry
    first_seen: Mapping[tuple[str, int | None], int]
    ending: Ending | None
    verification: Verification | None
    notebook: Callable[[int], NotebookPage]  # about one object, worked out on demand
    hand: Hand | None = None

    @property
    def in_play(self) -> bool:
        return self.phase not in ("sculpting", "over")


def view(state: State) -> View:
    guess = state.guess
    return View(
        settings=state.settings,
        sculptor_moves=state.sculptor_moves,
        phase=state.phase,
        first=state.first,
        turn=state.turn,
        turns_begun=state.turns_begun,
        scores=tuple(Score(p.hat, p.elfstones, p.curses, p.tile) for p in state.players),
        hats=tuple(player.hat for player in state.players),
        magicians=tuple(player.tile for player in state.players),
        late=state.late,
        may_seal=not state.words_locked and state.phase != "over",
        sculptures=tuple(PublicSculpture(each.label, each.arrows) for each in state.objects),
        nicknames=state.remarks.nicknames,
        facts=facts(state),
        answer_counts=answer_counts(state),
        askable=() if state.turn is None else state.open_to(state.turn),
        arrows=state.arrows,
        move=state.move,
        subject=state.subject,
        unanswered=state.subject is not None and state.subject.entry not in state.answers_and_verdicts,
        question=_question(state),
        reply=state.reply,
        cursers=tuple(each.seat for each in state.cursers),
        awaited=Awaited(guess.entry, guess.seat, guess.label) if guess else None,
        tries=len(state.letters) - len(state.letters_undone) + len(state.guesses) + bool(guess),
        without_token=state.without_token,
        first_seen=state.first_seen,
        ending=state.ending,
        verification=verify(state) if state.revealed else None,
        notebook=partial(page, state, None),
    )


def with_hand(public: View, state: State, seat: int) -> View:
    return public._replace(hand=_hand(state, seat), notebook=partial(page, state, seat))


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
        languages = guess.language, sculpture.language
        to_judge = ToJudge(
            guess.text, sculpture.word, state.judged(guess), languages, state.named_instead(guess)
        )
    # Only the sealing screen spells the words out, and that is too slow to do on every move.
    own = () if state.words_locked and seat not in state.late else state.made_by(seat)
    return Hand(
        words=tuple(OwnWord(each.label, each.word, words.letters(each.word, state.rules)) for each in own),
        last_letters=state.players[seat].last_letters,
        to_judge=to_judge,
        open_objects=state.open_to(seat),
        token_after_next=curses.token_after_next(state, seat),
        curse_refusal=curses.curse_refusal(state, seat),
        may_tie=curses.may_tie(state, seat),
        clues=clues(state, seat),
        own_words=tuple(each.word for each in state.made_by(seat)),
        times_sealed=state.players[seat].times_sealed,
        unsealed_words=state.players[seat].unsealed_words,
        own_guess=state.guess.text if state.guess and state.guess.seat == seat else None,
    )
