"""The finale's last page: the places with each sculptor's sheet, the awards, and a way back to every word."""

from typing import NamedTuple

from companion.games.barbarossa.view import View
from companion.screens.barbarossa.cards import Face
from companion.screens.barbarossa.verification import Line, Word, word_of
from companion.screens.common import afterwards
from companion.screens.page_view import PageView
from companion.screens.section import Section

FLAGGED_LINES_SHOWN = 2
ANSWERS_FOR_A_CLEAN_SHEET = 5


class Place(NamedTuple):
    seat: int
    hat: int
    penalties: int
    flagged: tuple[tuple[str, Line], ...]  # with their words
    more_flagged: int
    doubts: int
    gave_enough_answers: bool  # for a clean sheet to mean something
    sat_out: bool


class GalleryItem(NamedTuple):
    face: Face
    word: str
    known: bool
    disputed: bool


def result(view: PageView, play: View) -> Section:
    assert play.verification
    assert play.ending
    names, winners = view.names, play.ending.winners
    words = [
        word_of(view, play, each.label.number) for each in play.exhibits if each.label.owner not in play.late
    ]
    places = sorted(
        (_place(play, seat, words) for seat in range(len(names))),
        key=lambda each: (each.sat_out or each.seat in view.away, -each.hat, each.seat not in winners),
    )
    exhibits = (
        GalleryItem(
            each.face, each.text, each.known, any(line.doubted or line.flagged_by for line in each.lines)
        )
        for each in words
    )
    children = (
        Section(
            "barbarossa/finale/places.html",
            slot="reckoning",
            names=names,
            places=tuple(places),
            counts=play.arrows > 0,
        ),
        Section(
            "barbarossa/finale/awards.html",
            names=names,
            awards=play.verification.awards,
            guests=view.guests,
            own_name=view.guest and view.guest.name,
        ),
        Section("barbarossa/finale/gallery.html", slot="words", here=view.here, exhibits=tuple(exhibits)),
        afterwards(view),
    )
    return Section("barbarossa/finale/result.html", *children, slot="page")


def _place(play: View, seat: int, words: list[Word]) -> Place:
    assert play.ending
    lines = [(each.text, line) for each in words if each.face.label.owner == seat for line in each.lines]
    flagged = [(word, line) for word, line in lines if line.flagged_by]
    return Place(
        seat,
        play.hats[seat],
        play.hats[seat] - play.ending.hats[seat],
        tuple(flagged[:FLAGGED_LINES_SHOWN]),
        len(flagged[FLAGGED_LINES_SHOWN:]),
        sum(line.doubted for _, line in lines),
        sum(line.entry is not None for _, line in lines) >= ANSWERS_FOR_A_CLEAN_SHEET,
        seat in play.late,
    )
