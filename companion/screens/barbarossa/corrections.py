"""Barbarossa's part of "Put something right"."""

from typing import NamedTuple

from companion.games.barbarossa import actions
from companion.games.barbarossa.clues import Label
from companion.games.barbarossa.settings import Settings, Tile
from companion.games.barbarossa.view import Score, View
from companion.screens.barbarossa.settings import RING_SIZES, TILE_KINDS
from companion.screens.buttons import ButtonValue, begins, sends
from companion.screens.feedback import Feedback
from companion.screens.page_view import PageView, Tab
from companion.screens.protocol import Corrections
from companion.screens.section import Section


class Forms(NamedTuple):
    tab: Tab
    names: tuple[str, ...]
    settings: Settings
    judge: str | None  # the sculptor whom a guess waits for
    void_guess: ButtonValue
    players: tuple[tuple[Score, ButtonValue], ...]
    place_arrow: ButtonValue | None
    unsolved: tuple[Label, ...]
    set_board: ButtonValue
    respellings: tuple[tuple[Label, ButtonValue], ...]
    feedback: Feedback
    tile_kinds: tuple[Tile, ...] = TILE_KINDS
    most_tiles: int = RING_SIZES[-1]


def corrections(view: PageView) -> Corrections:
    table = view.table
    play: View = table.play
    own = [each.label for each in play.exhibits if each.label.owner == table.you and not play.may_seal]
    model = Forms(
        view.tab,
        table.names,
        play.settings,
        judge=table.names[play.awaited.label.owner] if play.awaited else None,
        void_guess=sends(actions.VoidGuess()),
        players=tuple((score, begins(actions.SetPlayer, player=n)) for n, score in enumerate(play.scores)),
        place_arrow=None if play.turn is None else begins(actions.PlaceArrow),
        unsolved=tuple(each.label for each in play.exhibits if len(each.arrows) < 2),
        set_board=begins(actions.SetBoard),
        respellings=tuple((label, begins(actions.Respell, object=label.number)) for label in own),
        feedback=view.feedback,
    )
    forms = Section("corrections", "barbarossa/panels/corrections.html", model)
    return Corrections(skippable=None if play.awaited else play.turn, forms=forms)
