"""What was said about a word. A page shows the lines that matter most, and the word's panel has them all."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from companion.games.barbarossa.clues import Attempt
from companion.games.barbarossa.view import View
from companion.games.barbarossa.view.doubts import Doubt
from companion.games.barbarossa.view.notebook import Exchange
from companion.games.barbarossa.view.verification import CheckedWord, Evidence, Verification
from companion.games.refusals import Illegal, Missing
from companion.screens.barbarossa.cards import face
from companion.screens.barbarossa.notebook import LINES_A_PAGE
from companion.screens.page_view import PageView, Panel, PanelRequest
from companion.screens.paging import Pager

LETTERS_A_ROW = 34
BALLOTS_A_PHONE = 3


class Hearing(NamedTuple):
    """A trial, as the screens show it."""

    fair: tuple[int, ...]
    fibbed: tuple[int, ...]
    outcome: Literal["fair", "fibbed"] | None  # None until the stamp falls
    awaited: tuple[int, ...]  # those who have not voted


def hearing(view: PageView, card: CheckedWord, *, is_over: bool = False) -> Hearing | None:
    if card.trial is None:
        return None
    computers = view.computers
    held, outcome = card.trial, card.trial.outcome(computers)
    # Where the table has moved on, a conviction stands, and anything less may still get more votes.
    is_decided = not held.is_open(computers) or (is_over and outcome == "fibbed")
    awaited = held.jury.difference(computers, held.fair, held.fibbed)
    return Hearing(held.fair, held.fibbed, outcome if is_decided else None, tuple(sorted(awaited)))


def speakers(view: PageView) -> tuple[int, ...]:
    """The seats that vote on this page. Votes are public, so a shared device need not be passed on."""
    return view.yours if view.you is None or len(view.yours) <= BALLOTS_A_PHONE else (view.you,)


def jurors(view: PageView, card: CheckedWord) -> tuple[int, ...]:
    sculpture = card.sculpture
    return tuple(seat for seat in speakers(view) if sculpture.word and seat != sculpture.label.owner)


def worth_showing(card: CheckedWord) -> list[Evidence]:
    """Doubts, objections and worded answers. The wrong guesses have a place of their own."""
    return [
        each for each in card.lines if each.is_disputed or each.kind == "spelling" or _wording(each.about)
    ]


def fitting(lines: list[Evidence], rows: int) -> Iterator[Evidence]:
    """The first ones, whole. There is always room for one."""
    for index, line in enumerate(lines):
        clash = line.doubt.clashes_with if isinstance(line.doubt, Doubt) else None
        own = line.about.text if isinstance(line.about, Attempt) else _wording(line.about)
        texts = filter(None, (own or "?", _wording(clash), line.reply))
        rows -= (
            sum(1 + len(each) // LETTERS_A_ROW for each in texts) + bool(line.doubt) + bool(line.objectors)
        )
        if rows < 0 and index:
            return
        yield line


def _wording(about: object) -> str | None:
    return (about.caption or about.answered).text if isinstance(about, Exchange) else None


def _checked(view: PageView) -> Verification:
    checked = view.play(View).verification if view.status else None
    if checked is None:
        raise Illegal("not_revealed")
    return checked


def evidence(asked: PanelRequest) -> Panel:
    view, number, checked = asked.view, asked.number, _checked(asked.view)
    shown = len(checked.cards) if checked.result_shown else checked.uncovered - (not checked.word_shown)
    if number is None or not 1 <= number <= shown:
        raise Missing("no_page")
    card = checked.cards[number - 1]
    pager = Pager.over(len(card.lines), LINES_A_PAGE, panel="evidence", number=number, page=asked.page)
    return Panel(
        "barbarossa/panels/evidence.html",
        live=True,
        face=face(view, view.play(View), number),
        word=card.sculpture.word,
        lines=pager.cut(card.lines),
        hearing=hearing(view, card, is_over=number != checked.uncovered),
        jurors=jurors(view, card),
        is_named=speakers(view) != (view.you,),
        may_pick=checked.result_shown and (view.guest or view.you not in (None, card.sculpture.label.owner)),
        is_picked=checked.picks.get(view.guest.name if view.guest else view.you or 0) == number,
        objects_shown=shown,
        pager=pager,
    )


def reveal(asked: PanelRequest) -> Panel:
    """It asks before the words are opened, the finale is skipped (number 1), or it is replayed (2)."""
    is_revealed = asked.view.play(View).verification is not None
    number = asked.number if asked.number in (1, 2) else 0
    return Panel(
        "barbarossa/panels/reveal.html", for_one_decision=True, number=number, is_revealed=is_revealed
    )
