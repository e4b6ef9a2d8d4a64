"""The end: penalties and winner, then the reveal, then the verification."""

from typing import NamedTuple

from companion.games.barbarossa.actions import Reveal
from companion.games.barbarossa.state import Ending
from companion.games.barbarossa.view import View
from companion.screens.barbarossa.verification import verification
from companion.screens.buttons import ButtonValue, sends
from companion.screens.common import latest
from companion.screens.page_view import PageView
from companion.screens.section import Section


class Finale(NamedTuple):
    names: tuple[str, ...]
    ending: Ending
    hats: tuple[int, ...]
    revealed: bool

    @property
    def ranking(self) -> list[int]:
        return sorted(range(len(self.hats)), key=lambda seat: -self.hats[seat])


class Unrevealed(NamedTuple):
    reveal: ButtonValue | None


def finale(view: PageView, play: View) -> Section:
    assert play.ending
    if play.verification:
        rest = verification(view, play.verification)
    else:
        model = Unrevealed(None if view.table.you is None else sends(Reveal()))
        rest = Section("verification", "barbarossa/sections/unrevealed.html", model, (latest(view),))
    result = Finale(view.table.names, play.ending, play.hats, play.verification is not None)
    return Section("content", "barbarossa/sections/finale.html", result, (rest,))
