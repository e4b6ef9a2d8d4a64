"""The sculptures, as cards."""

from typing import NamedTuple

from companion.games.barbarossa.clues import Label
from companion.games.barbarossa.view import View
from companion.games.barbarossa.view.knowledge import Fact
from companion.screens.barbarossa.moves import picks_a_sculpture
from companion.screens.barbarossa.practice import nickname
from companion.screens.barbarossa.slots import Letters, Slot, known_slots
from companion.screens.page_view import PageView, Tab
from companion.screens.section import Section


class Face(NamedTuple):
    """How an object is shown and named, wherever it appears."""

    code: str  # of the table
    label: Label
    nickname: str | None
    photo: int | None  # its version
    arrows: tuple[int, ...]


class Card(NamedTuple):
    tab: Tab
    names: tuple[str, ...]
    face: Face
    last_fact: Fact | None
    letters: Letters
    in_question: bool
    closed: bool
    has_sheet: bool  # or else it opens its notebook

    @property
    def slots(self) -> list[Slot]:
        return known_slots(self.letters)


def face(view: PageView, play: View, number: int) -> Face:
    label, arrows = play.exhibits[number - 1]
    return Face(view.tab.code, label, nickname(view, play, number), view.table.photos.get(number), arrows)


def has_sheet(play: View, you: int, label: Label) -> bool:
    """A sheet with nothing to offer would only stand between a player and the sculptures that are open."""
    assert play.hand
    return label in play.hand.open_objects or (label.owner == you and not picks_a_sculpture(play, you))


def card(view: PageView, play: View, label: Label) -> Section:
    you, index = view.table.you, label.number - 1
    shown = face(view, play, label.number)
    model = Card(
        view.tab,
        view.table.names,
        shown,
        last_fact=play.facts[index][-1] if play.facts[index] and you not in (None, label.owner) else None,
        letters=play.hand.clues[index].letters if play.hand else (),
        in_question=you is not None and label == play.in_question,
        closed=len(shown.arrows) == 2 or you in shown.arrows,
        has_sheet=you is not None and has_sheet(play, you, label),
    )
    return Section(f"object-{label.number}", "barbarossa/sections/card.html", model)
