"""The finale, a page at a time on all screens: the end, each sculpture and then its word, and the result."""

from typing import Literal, NamedTuple

from companion.games.barbarossa.actions import Reveal, Uncover
from companion.games.barbarossa.state import Ending, Penalty
from companion.games.barbarossa.view import View
from companion.games.barbarossa.view.knowledge import Fact
from companion.games.barbarossa.view.verification import Verification
from companion.screens.barbarossa.cards import Face, face
from companion.screens.barbarossa.result import result
from companion.screens.barbarossa.scenes import scene
from companion.screens.barbarossa.verification import Word, fitting, word_of
from companion.screens.buttons import ButtonValue, sends
from companion.screens.common import latest
from companion.screens.page_view import PageView, Tab
from companion.screens.section import Section, empty

FACTS_SHOWN = 20


class Page(NamedTuple):
    kind: Literal["over", "riddle", "word", "result"]
    number: int = 0  # of its object


class Headline(NamedTuple):
    page: Page
    names: tuple[str, ...]
    objects: int
    cause: str = ""
    face: Face | None = None
    word: str = ""
    penalty: Penalty | None = None
    winners: tuple[int, ...] = ()


class Lanes(NamedTuple):
    names: tuple[str, ...]
    hats: tuple[int, ...]
    low: int
    star: int
    penalty: Penalty | None


class Over(NamedTuple):
    with_penalties: bool


class Riddle(NamedTuple):
    face: Face
    facts: tuple[Fact, ...]
    more: int


class WordPage(NamedTuple):
    tab: Tab
    names: tuple[str, ...]
    you: int | None
    word: Word


class Revealer(NamedTuple):
    seated: bool
    reveal: ButtonValue = sends(Reveal())
    skip: ButtonValue = sends(Reveal(all=True))


class PageTurner(NamedTuple):
    page: Page
    leads_to: Literal["word", "sculpture", "result"]
    turn: ButtonValue = sends(Uncover(beat=True))
    skip: ButtonValue = sends(Uncover(all=True))


def finale(view: PageView, play: View) -> Section:
    assert play.ending
    page = _page(play.verification)
    penalties = (each for each in play.ending.penalties if Page("word", each.label.number) == page)
    penalty = next(penalties, None)
    children = (
        Section("now", "barbarossa/finale/headline.html", _headline(view, play, page, penalty)),
        empty("lanes") if page.kind == "result" else _lanes(view, play, play.ending, penalty),
        _body(view, play, page),
        _controls(view, play, page),
        scene(view, play),
    )
    return Section("content", "barbarossa/finale/layout.html", (), children)


def _page(checked: Verification | None) -> Page:
    if checked is None:
        return Page("over")
    if checked.complete:
        return Page("result")
    return Page("word" if checked.word_shown else "riddle", checked.uncovered)


def _headline(view: PageView, play: View, page: Page, penalty: Penalty | None) -> Headline:
    assert play.ending
    headline = Headline(page, view.table.names, len(play.exhibits))
    if play.verification is None:
        return headline._replace(cause=play.ending.cause)
    if page.kind == "result":
        return headline._replace(winners=play.ending.winners)
    word = play.verification.cards[page.number - 1].sculpture.word if page.kind == "word" else ""
    return headline._replace(face=face(view, play, page.number), word=word, penalty=penalty)


def _lanes(view: PageView, play: View, ending: Ending, penalty: Penalty | None) -> Section:
    hats = play.verification.hats if play.verification else ending.hats
    low = min(-play.settings.behind, *hats)  # the penalties have no floor
    model = Lanes(view.table.names, hats, low, play.settings.star, penalty)
    return Section("lanes", "barbarossa/finale/lanes.html", model)


def _body(view: PageView, play: View, page: Page) -> Section:
    table = view.table
    match page.kind:
        case "over":
            over = Over(play.settings.final_scoring)
            return Section("page", "barbarossa/finale/over.html", over, (latest(view),))
        case "riddle":
            facts = play.facts[page.number - 1]
            more = len(facts[:-FACTS_SHOWN]) + play.facts_left_out[page.number - 1]
            riddle = Riddle(face(view, play, page.number), facts[-FACTS_SHOWN:], more)
            return Section("page", "barbarossa/finale/riddle.html", riddle)
        case "word":
            word = word_of(view, play, page.number)
            word = word._replace(lines=fitting(word.lines, flags_first=table.you is None))
            return Section(
                "page", "barbarossa/finale/word.html", WordPage(view.tab, table.names, table.you, word)
            )
        case "result":
            return result(view, play)


def _controls(view: PageView, play: View, page: Page) -> Section:
    seated = view.table.you is not None
    if page.kind == "over":
        return Section("controls", "barbarossa/finale/revealer.html", Revealer(seated))
    if page.kind == "result" or not (seated or view.table.host or view.table.yours):
        return empty("controls")
    last = page.number == len(play.exhibits)
    turner = PageTurner(page, "word" if page.kind == "riddle" else "result" if last else "sculpture")
    return Section("controls", "barbarossa/finale/page_turner.html", turner)
