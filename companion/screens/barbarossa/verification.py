"""Every word beside what was said about it. A card shows what fits, and its panel has the rest in pages."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from companion.games.barbarossa.actions import Uncover
from companion.games.barbarossa.clues import Label
from companion.games.barbarossa.notebook import Exchange
from companion.games.barbarossa.refusals import NotRevealed
from companion.games.barbarossa.verification import Card, CheckedGuess, CheckedLetter, Verification
from companion.screens.barbarossa.notebook import LINES_A_PAGE
from companion.screens.buttons import ButtonValue, sends
from companion.screens.common import afterwards
from companion.screens.page_view import PageView, Panel, PanelRequest, Tab
from companion.screens.paging import Pager
from companion.screens.section import Section, empty
from companion.tables.actions import Flag
from companion.tables.refusals import NoPage

# Estimated bytes of HTML, which keep a whole screen under 30 KB.
ROOM_FOR_LINES = 12_000
MARKUP_OF_A_LINE = 330
MARKUP_OF_A_FLAG = 250
FLAGGED_LINES_SHOWN = 2

Line = str | CheckedGuess | Exchange | CheckedLetter  # a string is an earlier spelling


class Lines(NamedTuple):
    shown: tuple[Line, ...]
    you: int | None

    def of_kind(self, kind: type[Line]) -> list[Line]:
        return [each for each in self.shown if isinstance(each, kind)]

    @property
    def spellings(self) -> list[Line]:
        return self.of_kind(str)

    @property
    def guesses(self) -> list[Line]:
        return self.of_kind(CheckedGuess)

    @property
    def exchanges(self) -> list[Line]:
        return self.of_kind(Exchange)

    @property
    def letters(self) -> list[Line]:
        return self.of_kind(CheckedLetter)

    def flag(self, entry: int, flagged_by: tuple[int, ...]) -> ButtonValue:
        return sends(Flag(entry=entry, untrue=self.you not in flagged_by))


class Layout(NamedTuple):
    objects: int
    complete: bool


class PageTurner(NamedTuple):
    on_behalf_of: int | None
    at_last_object: bool

    @property
    def next_page(self) -> ButtonValue:
        return sends(Uncover(), on_behalf_of=self.on_behalf_of)

    @property
    def show_all(self) -> ButtonValue:
        return sends(Uncover(all=True), on_behalf_of=self.on_behalf_of)


class WordCard(NamedTuple):
    tab: Tab
    names: tuple[str, ...]
    label: Label
    word: str
    arrows: tuple[int, ...]
    photo: int | None
    sealed_at: int | None
    lines: Lines
    line_count: int
    may_add_wording: bool
    current: bool
    hidden: bool
    folded: bool


class Sheet(NamedTuple):
    lines: Lines
    more: int


class Sheets(NamedTuple):
    names: tuple[str, ...]
    sheets: tuple[Sheet, ...]


class Evidence(NamedTuple):
    tab: Tab
    names: tuple[str, ...]
    label: Label
    word: str
    lines: Lines
    pager: Pager


def verification(view: PageView, checked: Verification) -> Section:
    lines = [_lines_of(card) for card in checked.cards]
    room = ROOM_FOR_LINES if checked.complete else ROOM_FOR_LINES // 2
    each = _lines_that_fit(lines, room)
    children = [
        _card(view, checked, card, own, _lines_that_fit([own], room) if number == checked.uncovered else each)
        for number, (card, own) in enumerate(zip(checked.cards, lines, strict=True), 1)
    ]
    children += [_sheets(view, checked), afterwards(view)] if checked.complete else [_turner(view, checked)]
    layout = Layout(len(checked.cards), checked.complete)
    return Section("verification", "barbarossa/sections/verification.html", layout, tuple(children))


def _lines_of(card: Card) -> tuple[Line, ...]:
    return (*card.sculpture.earlier_spellings, *card.guesses, *card.exchanges, *card.letters)


def _size(line: Line) -> int:
    match line:
        case Exchange(answered, wording, flagged_by):
            text = answered.text or (wording.text if wording else "")
        case CheckedGuess(attempt, _, flagged_by):
            text = attempt.text
        case _:
            text, flagged_by = "", ()
    return MARKUP_OF_A_LINE + len(text.encode()) + MARKUP_OF_A_FLAG * bool(flagged_by)


def _lines_that_fit(cards: Sequence[Sequence[Line]], room: int) -> int:
    """How many lines each card can show."""
    count = 0
    for row in zip_longest(*cards):
        room -= sum(_size(line) for line in row if line is not None)
        if room < 0:
            break
        count += 1
    return count


def _card(view: PageView, checked: Verification, card: Card, lines: Sequence[Line], shown: int) -> Section:
    table, sculpture = view.table, card.sculpture
    number = sculpture.label.number
    model = WordCard(
        view.tab,
        table.names,
        sculpture.label,
        sculpture.word,
        sculpture.arrows,
        table.photos.get(number),
        sculpture.sealed_at,
        Lines(tuple(lines[:shown]), table.you),
        len(lines),
        may_add_wording=table.you is not None and any(not each.answered.text for each in card.exchanges),
        current=number == checked.uncovered,
        hidden=number > checked.uncovered,
        folded=checked.complete and table.you is None,
    )
    return Section(f"card-{number}", "barbarossa/sections/word_card.html", model)


def _turner(view: PageView, checked: Verification) -> Section:
    table = view.table
    if table.you is None and not table.host:
        return empty("pager")
    model = PageTurner(0 if table.you is None else None, checked.uncovered == len(checked.cards))
    return Section("pager", "barbarossa/sections/page_turner.html", model)


def _sheets(view: PageView, checked: Verification) -> Section:
    flagged: list[tuple[Line, ...]] = [(*each.guesses, *each.exchanges) for each in checked.sheets]
    sheets = (
        Sheet(Lines(own[:FLAGGED_LINES_SHOWN], None), len(own[FLAGGED_LINES_SHOWN:])) for own in flagged
    )
    return Section("sheets", "barbarossa/sections/sheets.html", Sheets(view.table.names, tuple(sheets)))


def evidence(asked: PanelRequest) -> Panel:
    view, table = asked.view, asked.view.table
    checked: Verification | None = table.play.verification if table.play else None
    if checked is None:
        raise NotRevealed()
    card = next((each for each in checked.cards if each.sculpture.label.number == asked.number), None)
    if card is None:
        raise NoPage()
    lines, sculpture = _lines_of(card), card.sculpture
    pager = Pager.over(len(lines), LINES_A_PAGE, panel="evidence", number=asked.number, page=asked.page)
    shown = Lines(pager.cut(lines), table.you)
    model = Evidence(view.tab, table.names, sculpture.label, sculpture.word, shown, pager)
    return Panel(Section("evidence", "barbarossa/panels/evidence.html", model), live=True)
