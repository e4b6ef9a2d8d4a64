"""A card for each own object, until the words are fixed: its word, an idea and its photo."""

from typing import NamedTuple

from companion.games.barbarossa.actions import Seal
from companion.games.barbarossa.view import Hand, OwnWord, View
from companion.screens.barbarossa.cards import Face, face
from companion.screens.buttons import ButtonValue, begins
from companion.screens.feedback import Feedback
from companion.screens.page_view import PageView, Tab
from companion.screens.section import Section, empty


class Sealing(NamedTuple):
    tab: Tab
    objects: tuple[tuple[Face, OwnWord], ...]
    times_sealed: int
    feedback: Feedback

    @property
    def seal(self) -> ButtonValue:
        return begins(Seal)


def sealing(view: PageView, play: View, hand: Hand) -> Section:
    if not play.may_seal:
        return empty("sealing")
    objects = tuple((face(view, play, each.label.number), each) for each in hand.words)
    model = Sealing(view.tab, objects, hand.times_sealed, view.feedback)
    return Section("sealing", "barbarossa/sections/sealing.html", model)
