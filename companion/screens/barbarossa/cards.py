"""The sculptures, as cards."""

from typing import NamedTuple

from companion.games.barbarossa.clues import Label
from companion.games.barbarossa.view import View
from companion.screens.barbarossa.moves import picks_a_sculpture
from companion.screens.barbarossa.practice import nickname
from companion.screens.barbarossa.slots import known_slots
from companion.screens.page_view import PageView
from companion.screens.section import Section
from companion.tables.pictures.figures import Picture


class Face(NamedTuple):
    """How an object is shown and named, wherever it appears."""

    code: str  # of the table
    label: Label
    nickname: str | None
    photo: Picture | None
    arrows: tuple[int, ...]


def face(view: PageView, play: View, number: int) -> Face:
    label, arrows = play.exhibits[number - 1]
    return Face(view.here.code, label, nickname(view, play, number), view.photos.get(number), arrows)


def has_sheet(play: View, you: int, label: Label) -> bool:
    """A sheet with nothing to offer would only stand between a player and the sculptures that are open."""
    assert play.hand
    if label.owner == you:
        return play.hand.times_sealed > 0 and not picks_a_sculpture(play, you)
    return label in play.hand.open_objects


def card(view: PageView, play: View, label: Label) -> Section:
    you, index = view.you, label.number - 1
    shown = face(view, play, label.number)
    return Section(
        "barbarossa/sections/card.html",
        slot=f"object-{label.number}",
        here=view.here,
        names=view.names,
        face=shown,
        last_fact=play.facts[index][-1] if play.facts[index] and you not in (None, label.owner) else None,
        slots=known_slots(play.hand.clues[index].letters) if play.hand else (),
        guessed=any(each.piece == label.number for each in view.guest.guesses) if view.guest else False,
        in_question=you is not None and label == play.in_question,
        closed=len(shown.arrows) == 2 or you in shown.arrows or label.owner in play.late,
        has_sheet=you is not None and you not in view.away and has_sheet(play, you, label),
    )
