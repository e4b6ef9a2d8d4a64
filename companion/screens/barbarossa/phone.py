"""A player's phone."""

from typing import NamedTuple

from companion.games.barbarossa.actions import Seal
from companion.games.barbarossa.clues import Letter
from companion.games.barbarossa.settings import Tile
from companion.games.barbarossa.view import OwnWord, Score, View
from companion.screens.barbarossa import dock, pieces, private_moves
from companion.screens.barbarossa.finale import finale
from companion.screens.buttons import ButtonValue, begins
from companion.screens.common import latest
from companion.screens.feedback import Feedback
from companion.screens.page_view import PageView, Tab
from companion.screens.section import Section, empty


class Layout(NamedTuple):
    objects: int
    in_play: bool


class Sealing(NamedTuple):
    tab: Tab
    words: tuple[OwnWord, ...]
    feedback: Feedback

    @property
    def sealed(self) -> bool:
        return bool(self.words[0].word)

    @property
    def seal(self) -> ButtonValue:
        return begins(Seal)


class OwnScore(NamedTuple):
    name: str
    seat: int
    score: Score
    tile: Tile


class Race(NamedTuple):
    hats: tuple[int, ...]
    star: int
    behind: int


class Rivals(NamedTuple):
    names: tuple[str, ...]
    you: int
    hats: tuple[int, ...]
    arrows: int


class NewLetters(NamedTuple):
    letters: tuple[Letter, ...]


def phone(view: PageView) -> Section:
    play: View = view.table.play
    you, hand = view.table.you, play.hand
    assert you is not None and hand is not None
    if play.ending:
        return finale(view, play)
    sealing = (
        Section("sealing", "barbarossa/sections/sealing.html", Sealing(view.tab, hand.words, view.feedback))
        if play.may_seal
        else empty("sealing")
    )
    children = [pieces.headline(view, play), sealing, *pieces.exhibits(view, play), latest(view)]
    if in_play := play.phase != "sculpting":
        children += [
            *_scores(view, play, you),
            Section("new-letters", "barbarossa/sections/new_letters.html", NewLetters(hand.slips))
            if hand.slips
            else empty("new-letters"),
            private_moves.draft(view, play, hand),
            *dock.dock(view, play, hand, you),
        ]
    layout = Layout(len(play.exhibits), in_play)
    return Section("content", "barbarossa/sections/phone.html", layout, tuple(children))


def _scores(view: PageView, play: View, you: int) -> tuple[Section, ...]:
    names, score, settings = view.table.names, play.scores[you], play.settings
    own = OwnScore(names[you], you, score, settings.tiles[score.tile])
    return (
        Section("own-score", "barbarossa/sections/own_score.html", own),
        Section("race", "barbarossa/sections/race.html", Race(play.hats, settings.star, settings.behind)),
        Section("rivals", "barbarossa/sections/rivals.html", Rivals(names, you, play.hats, play.arrows)),
    )
