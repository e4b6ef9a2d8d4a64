"""The finale's last two pages: picking a favourite, and the podium."""

from collections import Counter
from typing import NamedTuple

from companion.games.barbarossa.view import View
from companion.games.barbarossa.view.verification import Evidence
from companion.screens.barbarossa.cards import Face, face
from companion.screens.barbarossa.verification import hearing, speakers
from companion.screens.common import afterwards
from companion.screens.page_view import PageView
from companion.screens.section import Section


class Solved(NamedTuple):
    face: Face
    word: str
    outcome: str | None  # of its trial
    doubts: int
    charge: Evidence | None  # the first line that an objection points at


class Place(NamedTuple):
    seat: int
    hat: int
    rank: int  # from 0; equal hats share one
    has_fibbed: bool
    doubts: int
    sat_out: bool


def _solved(view: PageView, play: View) -> tuple[Solved, ...]:
    assert play.verification
    return tuple(
        Solved(
            face(view, play, card.sculpture.label.number),
            card.sculpture.word,
            (held.outcome or "objection") if (held := hearing(view, card, is_over=True)) else None,
            sum(bool(each.doubt) for each in card.lines),
            next((each for each in card.lines if each.objectors), None),
        )
        for card in play.verification.cards
        if card.sculpture.word
    )


def favourite(view: PageView, play: View) -> Section:
    assert play.verification
    picks = play.verification.picks
    # The seats of a shared device pick one after another.
    seat = next((each for each in speakers(view) if each not in picks), view.you)
    picker = view.guest.name if view.guest else seat
    return Section(
        "barbarossa/finale/favourite.html",
        slot="page",
        solved=tuple(each for each in _solved(view, play) if each.face.label.owner != seat),
        may_pick=picker is not None,
        seat=seat,
        is_named=len(view.yours) > 1,
        picked=None if picker is None else picks.get(picker),
        have_picked=tuple(each for each in range(len(view.names)) if each in picks),
        may_turn=view.may_enter,
        is_complete=set(range(len(view.names))) <= {*picks, *view.computers, *view.away},
        guests=sum(isinstance(each, str) for each in picks),
    )


def podium(view: PageView, play: View) -> Section:
    assert play.verification
    assert play.ending
    solved, sat_out = _solved(view, play), play.late | view.away
    standing = [(seat in sat_out, -hat) for seat, hat in enumerate(play.hats)]

    def place(seat: int) -> Place:
        own = [each for each in solved if each.face.label.owner == seat]
        return Place(
            seat,
            play.hats[seat],
            sum(each < standing[seat] for each in standing),
            any(each.outcome == "fibbed" for each in own),
            sum(each.doubts for each in own if each.outcome is None),
            seat in sat_out,
        )

    return Section(
        "barbarossa/finale/result.html",
        afterwards(view),
        slot="page",
        here=view.here,
        places=tuple(sorted(map(place, range(len(view.names))), key=lambda each: each.rank)),
        counts=play.arrows > 0 or view.practice,
        solved=solved,
        favourites=tuple(each.sculpture for each in play.verification.favourites),
        votes=max(Counter(play.verification.picks.values()).values(), default=0),
        awards=play.verification.awards,
        guests=view.guests,
        own_name=view.guest and view.guest.name,
        may_turn=view.may_enter,
    )
