"""The lobby's "Match your box"."""

from typing import Any, NamedTuple, get_args

from companion.games.barbarossa.settings import Settings, Tile
from companion.screens.buttons import ButtonValue, sends
from companion.screens.feedback import Feedback
from companion.screens.forms import SettingsEdit
from companion.screens.page_view import PageView, Tab
from companion.screens.section import Section

TILE_KINDS: tuple[Tile, ...] = get_args(Tile)
RING_SIZES = range(4, 13)


class RingEdit(SettingsEdit):
    cycle_tile: int | None = None
    add_tile: bool = False
    drop_tile: bool = False

    def changes(self, settings: Settings) -> dict[str, Any]:
        tiles = [
            TILE_KINDS[(TILE_KINDS.index(tile) + (place == self.cycle_tile)) % len(TILE_KINDS)]
            for place, tile in enumerate(settings.tiles)
        ]
        return {"tiles": tiles[: -1 if self.drop_tile else None] + ["jewel"] * self.add_tile}


class Box(NamedTuple):
    tab: Tab
    settings: Settings
    may_edit: bool
    feedback: Feedback

    @property
    def ring(self) -> list[tuple[Tile, ButtonValue | None]]:
        return [
            (tile, sends(RingEdit(cycle_tile=place)) if place and self.may_edit else None)
            for place, tile in enumerate(self.settings.tiles)
        ]

    @property
    def add_tile(self) -> ButtonValue | None:
        return self._resize(1, RingEdit(add_tile=True))

    @property
    def drop_tile(self) -> ButtonValue | None:
        return self._resize(-1, RingEdit(drop_tile=True))

    def _resize(self, by: int, edit: RingEdit) -> ButtonValue | None:
        return sends(edit) if self.may_edit and len(self.settings.tiles) + by in RING_SIZES else None


def settings(view: PageView) -> Section:
    chosen = view.table.settings
    assert isinstance(chosen, Settings)
    model = Box(view.tab, chosen, view.table.host, view.feedback)
    return Section("box", "barbarossa/sections/settings.html", model)
