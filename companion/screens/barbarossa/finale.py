"""The finale, a page at a time on all screens: the end, each sculpture, the favourite and the podium."""

from typing import Literal, NamedTuple

from companion.games.barbarossa.state import Penalty
from companion.games.barbarossa.view import View
from companion.games.barbarossa.view.verification import CheckedWord, Verification
from companion.screens.barbarossa import result, verification
from companion.screens.barbarossa.cards import face, faces
from companion.screens.barbarossa.dock import race
from companion.screens.barbarossa.scenes import scene
from companion.screens.barbarossa.verification import Hearing
from companion.screens.common import referee
from companion.screens.page_view import PageView
from companion.screens.section import Section, empty
from companion.tables.seating.guests import guesses_of, who_got

FACTS_SHOWN = 6
ROWS_ON_A_PHONE, ROWS_ON_THE_STAGE = 4, 7
RIDDLE_MILLISECONDS, MILLISECONDS_A_GUESS = 5500, 700


class FinalePage(NamedTuple):
    kind: Literal["over", "riddle", "word", "favourite", "result"]
    number: int = 0  # of its object


def finale(view: PageView, play: View) -> Section:
    assert play.ending
    checked = play.verification
    page = _page(checked)
    card = checked.cards[page.number - 1] if checked and page.number else None
    held = verification.hearing(view, card) if card and page.kind == "word" else None
    penalty = next(
        (each for each in play.ending.penalties if FinalePage("word", each.label.number) == page), None
    )
    if card:
        body = _sculpture(view, play, card, page, held)
    elif page.kind == "over":
        values = {"exhibits": faces(view, play), "with_penalties": play.settings.final_scoring}
        body = Section("barbarossa/finale/over.html", slot="page", **values)
    else:
        body = result.podium(view, play) if page.kind == "result" else result.favourite(view, play)
    children = (
        _headline(view, play, page, penalty, held),
        referee(view, _moment(page, card, held), page.number or play.arrows),
        body,
        empty("standing") if page.kind in ("favourite", "result") else _standing(view, play, penalty),
        _controls(view, play, page, card, held),
        scene(view, play) if page.kind == "over" else empty("scene"),
    )
    return Section("barbarossa/finale/layout.html", *children, slot="content")


def _page(checked: Verification | None) -> FinalePage:
    if checked is None:
        return FinalePage("over")
    if checked.uncovered > len(checked.cards):
        return FinalePage("result" if checked.word_shown else "favourite")
    return FinalePage("word" if checked.word_shown else "riddle", checked.uncovered)


def _pages(play: View) -> list[int]:
    return [each.label.number for each in play.sculptures if each.label.owner not in play.late]


def _moment(page: FinalePage, card: CheckedWord | None, held: Hearing | None) -> str:
    if held:
        return held.outcome or "objection"
    if card is None or page.kind == "riddle":
        return page.kind
    if any(each.doubt for each in card.lines):
        return "doubted"
    return "solved" if card.sculpture.arrows else "unsolved"


def _headline(
    view: PageView, play: View, page: FinalePage, penalty: Penalty | None, held: Hearing | None
) -> Section:
    assert play.ending
    pages, winners = _pages(play), play.ending.winners if page.kind == "result" else ()
    return Section(
        "barbarossa/finale/headline.html",
        slot="now",
        here=view.here,
        page=page,
        you=view.you,
        place=sum(each <= page.number for each in pages),
        objects=len(pages),
        cause=play.ending.cause,
        face=face(view, play, page.number) if page.number else None,
        penalty=penalty,
        trial=held and (held.outcome or "objection"),
        hearing=held,
        may_skip=view.may_enter and bool(page.number),
        winners=winners,
        celebrates=bool(winners) and (view.you in winners or view.you is None),
    )


def _standing(view: PageView, play: View, penalty: Penalty | None) -> Section:
    assert play.ending
    hats = play.verification.hats if play.verification else play.ending.hats
    track = race(play, slot="track", large=view.you is None, hats=hats)
    only_track = view.you is not None and play.verification is not None
    loser = penalty and penalty.label.owner
    return Section(
        "barbarossa/finale/standing.html",
        track,
        hats=hats,
        loser=loser,
        only_track=only_track,
    )


def _sculpture(
    view: PageView, play: View, card: CheckedWord, page: FinalePage, held: Hearing | None
) -> Section:
    sculpture, number = card.sculpture, page.number
    if page.kind == "riddle":
        notes = Section(
            "barbarossa/finale/known.html", slot="notes", facts=play.facts[number - 1][-FACTS_SHOWN:]
        )
    else:
        lines, rows = verification.worth_showing(card), ROWS_ON_A_PHONE - bool(card.facts)
        lines.sort(key=lambda each: not each.objectors)
        if view.you is None:
            rows = 0 if held else ROWS_ON_THE_STAGE - bool(view.guests)  # a trial has one exhibit
        shown = tuple(verification.fitting(lines, rows))
        notes = Section(
            "barbarossa/finale/notes.html",
            here=view.here,
            label=sculpture.label,
            word=sculpture.word,
            facts=card.facts,
            lines=shown,
            is_exhibit=bool(held) and view.you is None,
            more=len(lines) - len(shown),
            juror=view.you if view.you != sculpture.label.owner else None,
            guests=who_got(view.guests, number)[:3],
            own_guess=guesses_of(view.guest).get(number) if view.guest else None,
        )
    return Section(
        "barbarossa/finale/sculpture.html",
        notes,
        slot="page",
        here=view.here,
        face=face(view, play, number),
        guesses=tuple((each.seat, each.text) for each in card.wrong_guesses),
        word=sculpture.word if page.kind == "word" else None,
        sealed_in=sculpture.language,
        on_trial=held is not None,
        outcome=held and held.outcome,
    )


def _controls(
    view: PageView, play: View, page: FinalePage, card: CheckedWord | None, held: Hearing | None
) -> Section:
    if page.kind == "result":
        return empty("controls")
    pages = _pages(play)
    is_last = not pages or page.number >= pages[-1]
    is_in_session = held is not None and not held.outcome
    return Section(
        "barbarossa/finale/controls.html",
        here=view.here,
        page=page,
        may_turn=view.may_enter,
        may_reveal=bool(view.yours),
        practice=view.practice,
        may_go_back=not is_in_session and (page.kind != "riddle" or page.number > min(pages, default=0)),
        leads_to="sculpture"
        if not is_last
        else "result"
        if view.practice or not page.number
        else "favourite",
        wait=RIDDLE_MILLISECONDS + MILLISECONDS_A_GUESS * len(card.wrong_guesses) if card else 0,
        hearing=held,
        jurors=verification.jurors(view, card) if card and page.kind == "word" else (),
        is_named=verification.speakers(view) != (view.you,),
        is_stage=view.you is None and not (view.alone or view.guest),
        # The accused must not cut the vote short, unless it has stalled.
        may_call=card is None or view.yours != (card.sculpture.label.owner,) or view.now.stalled,
    )
