"""What was said about a word, as lines. A page shows those that fit, and the word's panel has them all."""

from typing import Literal, NamedTuple

from companion.games.barbarossa.view import View
from companion.games.barbarossa.view.doubts import Doubt
from companion.games.barbarossa.view.notebook import Exchange, SculptorsReply
from companion.games.barbarossa.view.verification import Card, CheckedGuess, CheckedLetter, Verification
from companion.games.refusals import Illegal, Missing
from companion.screens.barbarossa.cards import Face, face
from companion.screens.barbarossa.notebook import LINES_A_PAGE
from companion.screens.page_view import PageView, Panel, PanelRequest
from companion.screens.paging import Pager
from companion.tables.seating.guests import who_got

# The table screen has two columns of rows. The same limit keeps a phone's page under 30 KB.
ROWS_A_PAGE = 28
ROWS_IN_LARGE_TYPE = 9
LETTERS_A_ROW = 36


class Line(NamedTuple):
    kind: Literal["spelling", "guests", "guess", "answer", "letter"]
    about: str | tuple[tuple[str, int], ...] | CheckedGuess | Exchange | CheckedLetter
    length: int = 0  # of what players typed for it
    doubted: bool = False
    doubt: Doubt | None = None
    entry: int | None = None  # what a flag would mark
    flagged_by: tuple[int, ...] = ()
    reply: SculptorsReply | None = None

    @property
    def long(self) -> bool:
        return self.length > LETTERS_A_ROW

    @property
    def rows(self) -> int:
        explained = bool(self.doubt.clashes_with) + 2 * bool(self.doubt.assumed) if self.doubt else 0
        replied = 1 + len(self.reply.text or "") // LETTERS_A_ROW if self.reply else 0
        return 1 + self.long + self.doubted + explained + bool(self.flagged_by) + replied

    def may_word(self, seat: int | None) -> bool:
        if not isinstance(self.about, Exchange) or seat in (None, self.about.answered.label.owner):
            return False
        return not self.about.answered.text and not (self.flagged_by and self.about.caption)


class Word(NamedTuple):
    """A revealed object, with some of its lines."""

    face: Face
    text: str
    sealed_at: int | None
    known: bool  # to the referee
    lines: tuple[Line, ...]
    line_count: int

    @property
    def few_lines(self) -> bool:
        return sum(each.rows for each in self.lines) <= ROWS_IN_LARGE_TYPE


def lines_of(card: Card, checked: Verification) -> tuple[Line, ...]:
    """Those that the referee doubts come first."""
    doubts, word = {each.entry: each for each in checked.doubts}, card.sculpture.word
    untrue = [n for each in card.exchanges if (n := each.answered.entry) in doubts and doubts[n].assumed]
    doubts |= {n: doubts[n]._replace(assumed=()) for n in untrue[1:]}  # a page names the meaning once
    lines = (
        *(Line("spelling", each, len(each)) for each in card.sculpture.earlier_spellings),
        *(_guess(each, word) for each in card.guesses),
        *(_answer(each, doubts.get(each.answered.entry)) for each in card.exchanges),
        *(Line("letter", each, doubted=not each.fits) for each in card.letters),
    )
    return tuple(sorted(lines, key=lambda line: not line.doubted))


def _guess(guess: CheckedGuess, word: str) -> Line:
    attempt = guess.attempt
    length = len(attempt.text) + len(word) + LETTERS_A_ROW // 2
    entry = None if attempt.verdict_by == "referee" else attempt.verdict_entry
    return Line("guess", guess, length, bool(guess.doubt), None, entry, guess.flagged_by, guess.reply)


def _answer(exchange: Exchange, doubt: Doubt | None) -> Line:
    length = len((exchange.caption or exchange.answered).text or "")
    entry = None if exchange.answered.by == "referee" else exchange.answered.entry
    return Line("answer", exchange, length, bool(doubt), doubt, entry, exchange.flagged_by, exchange.reply)


def fitting(lines: tuple[Line, ...], *, flags_first: bool) -> tuple[Line, ...]:
    """Doubts and flags are the last to be left out. On a phone, a line must not move as it is flagged."""
    room, chosen = ROWS_A_PAGE, []
    for index, line in sorted(
        enumerate(lines), key=lambda each: (not (each[1].flagged_by or each[1].reply), each[0])
    ):
        room -= line.rows
        if room < 0:
            break
        chosen.append(index)
    return tuple(lines[index] for index in (chosen if flags_first else sorted(chosen)))


def word_of(view: PageView, play: View, number: int) -> Word:
    assert play.verification
    card = play.verification.cards[number - 1]
    lines, known = lines_of(card, play.verification), number not in play.verification.unknown_words
    if hits := who_got(view.guests, number):
        lines = (Line("guests", hits, sum(len(name) + 5 for name, _ in hits) + LETTERS_A_ROW // 2), *lines)
    return Word(
        face(view, play, number), card.sculpture.word, card.sculpture.sealed_at, known, lines, len(lines)
    )


def evidence(asked: PanelRequest) -> Panel:
    view, number = asked.view, asked.number
    checked = view.play(View).verification if view.status else None
    if checked is None:
        raise Illegal("not_revealed")
    shown = len(checked.cards) if checked.result_shown else checked.uncovered - (not checked.word_shown)
    if number is None or not 1 <= number <= shown:
        raise Missing("no_page")
    word = word_of(view, view.play(View), number)
    pager = Pager.over(word.line_count, LINES_A_PAGE, panel="evidence", number=number, page=asked.page)
    word = word._replace(lines=pager.cut(word.lines))
    return Panel("barbarossa/panels/evidence.html", live=True, word=word, objects_shown=shown, pager=pager)


def reply(asked: PanelRequest) -> Panel:
    view, play = asked.view, asked.view.play(View)
    if play.verification is None:
        raise Illegal("not_revealed")
    words = (word_of(view, play, each.label.number) for each in play.exhibits if each.label.owner == view.you)
    for word in words:
        for line in word.lines:
            if line.entry and line.entry == asked.number:
                return Panel("barbarossa/panels/reply.html", entry=line.entry, word=word.text, line=line)
    raise Missing("no_page")
