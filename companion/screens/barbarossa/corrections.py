"""Barbarossa's part of "Put something right"."""

from companion.games.barbarossa.view import View
from companion.screens.barbarossa.settings import RING_SIZES, TILE_KINDS
from companion.screens.page_view import PageView
from companion.screens.protocol import Corrections
from companion.screens.section import Section


def corrections(view: PageView) -> Corrections:
    play = view.play(View)
    forms = Section(
        "barbarossa/panels/corrections.html", play=play, tile_kinds=TILE_KINDS, most_tiles=RING_SIZES[-1]
    )
    return Corrections(skippable=None if play.awaited else play.turn, forms=forms)
