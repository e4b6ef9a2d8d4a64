"""The finale, a page at a time on all screens: the end, each sculpture and then its word, and the result."""

from typing import Literal, NamedTuple

from companion.games.barbarossa.state import Ending, Penalty
from companion.games.barbarossa.view import View
from companion.games.barbarossa.view.verification import Verification
from companion.games.barbarossa.words.ideas import picture_of
from companion.games.barbarossa.words.things import translated
from companion.screens.barbarossa.cards import face
from companion.screens.barbarossa.result import result
from companion.screens.barbarossa.scenes import scene
from companion.screens.barbarossa.verification import fitting, word_of
from companion.screens.common import latest
from companion.screens.page_view import PageView
from companion.screens.section import Section, empty
from companion.tables.seating.guests import guesses_of

FACTS_SHOWN = 20


class Page(NamedTuple):
    kind: Literal["over", "riddle", "word", "result"]
    number: int = 0  # of its object


def finale(view: PageView, play: View) -> Section:
    assert play.ending
    page = _page(play.verification)
    penalties = (each for each in play.ending.penalties if Page("word", each.label.number) == page)
    penalty = next(penalties, None)
    children = (
        _headline(view, play, page, penalty),
        empty("lanes") if page.kind == "result" else _lanes(view, play, play.ending, penalty),
        _body(view, play, page),
        _controls(view, play, page),
        scene(view, play),
    )
    return Section("barbarossa/finale/layout.html", *children, slot="content")


def _page(checked: Verification | None) -> Page:
    if checked is None:
        return Page("over")
    if checked.complete:
        return Page("result")
    return Page("word" if checked.word_shown else "riddle", checked.uncovered)


def _own_riddles(play: View) -> int:
    return len(play.exhibits) // len(play.scores)


def _headline(view: PageView, play: View, page: Page, penalty: Penalty | None) -> Section:
    assert play.ending
    shown = play.verification.cards[page.number - 1] if play.verification and page.kind == "word" else None
    return Section(
        "barbarossa/finale/headline.html",
        slot="now",
        page=page,
        names=view.names,
        objects=_own_riddles(play) if view.practice else len(play.exhibits),
        cause=play.ending.cause,
        face=face(view, play, page.number) if page.number else None,
        word=shown.sculpture.word if shown else "",
        sealed_in=shown.sculpture.language if shown else None,
        translated=translated,
        picture_of=picture_of,
        penalty=penalty,
        winners=play.ending.winners if page.kind == "result" else (),
    )


def _lanes(view: PageView, play: View, ending: Ending, penalty: Penalty | None) -> Section:
    hats = play.verification.hats if play.verification else ending.hats
    low = min(-play.settings.behind, *hats)  # the penalties have no floor
    return Section(
        "barbarossa/finale/lanes.html",
        names=view.names,
        hats=hats,
        low=low,
        star=play.settings.star,
        penalty=penalty,
    )


def _body(view: PageView, play: View, page: Page) -> Section:
    match page.kind:
        case "over":
            return Section(
                "barbarossa/finale/over.html",
                latest(view),
                slot="page",
                with_penalties=play.settings.final_scoring,
            )
        case "riddle":
            facts = play.facts[page.number - 1]
            more = len(facts[:-FACTS_SHOWN]) + play.facts_left_out[page.number - 1]
            return Section(
                "barbarossa/finale/riddle.html",
                slot="page",
                here=view.here,
                face=face(view, play, page.number),
                facts=facts[-FACTS_SHOWN:],
                more=more,
            )
        case "word":
            word = word_of(view, play, page.number)
            word = word._replace(lines=fitting(word.lines, flags_first=view.you is None))
            return Section(
                "barbarossa/finale/word.html",
                slot="page",
                here=view.here,
                names=view.names,
                you=view.you,
                word=word,
                own_guess=guesses_of(view.guest).get(page.number) if view.guest else None,
            )
        case "result":
            return result(view, play)


def _controls(view: PageView, play: View, page: Page) -> Section:
    seated = view.you is not None
    if page.kind == "over":
        return Section(
            "barbarossa/finale/revealer.html", slot="controls", seated=seated, practice=view.practice
        )
    if not (seated or view.host or view.yours):
        return empty("controls")
    if page.kind == "result":
        return Section("barbarossa/finale/rewind.html", slot="controls")
    first = all(each.label.owner in play.late for each in play.exhibits[: page.number - 1])
    last = all(each.label.owner in play.late for each in play.exhibits[page.number :])
    leads_to = "word" if page.kind == "riddle" else "result" if last else "sculpture"
    if view.practice:  # the player's own riddles are enough, and the result has the computers' words
        is_last_own = page.kind == "word" and page.number >= _own_riddles(play)
        leads_to = "result" if is_last_own else "word" if page.kind == "riddle" else "next_word"
    return Section(
        "barbarossa/finale/page_turner.html",
        slot="controls",
        page=page,
        leads_to=leads_to,
        practice=view.practice,
        may_go_back=not first or page.kind == "word",
    )
