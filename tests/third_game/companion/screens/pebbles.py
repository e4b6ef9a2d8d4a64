from typing import NamedTuple

from companion.games.pebbles.game import Shake, Take

from companion.screens.buttons import ButtonValue, sends
from companion.screens.common import afterwards, latest
from companion.screens.page_view import PageView
from companion.screens.protocol import GameScreens
from companion.screens.section import Section


class Bag(NamedTuple):
    left: int
    on_turn: bool
    shake: ButtonValue = sends(Shake())
    takes: tuple[ButtonValue, ...] = (sends(Take(count=1)), sends(Take(count=2)))


def _play(view: PageView) -> Section:
    left = view.table.play
    below = latest(view) if left else afterwards(view)
    return Section("content", "pebbles/sections/bag.html", Bag(left, view.table.waited_for), (below,))


SCREENS = GameScreens(phone=_play, table_screen=_play)
