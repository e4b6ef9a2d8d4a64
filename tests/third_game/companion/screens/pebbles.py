from companion.screens.common import afterwards, latest
from companion.screens.page_view import PageView
from companion.screens.protocol import GameScreens
from companion.screens.section import Section


def _play(view: PageView) -> Section:
    left = view.play(int)
    below = latest(view) if left else afterwards(view)
    return Section("pebbles/sections/bag.html", below, slot="content", left=left, on_turn=view.waited_for)


SCREENS = GameScreens(phone=_play, table_screen=_play)
