"""The lobby's "What do you have?", and the settings folded away beneath it."""

import re
from typing import Any, NamedTuple, get_args

from companion.games.barbarossa.refusals import StripTooLong, StripUnreadable
from companion.games.barbarossa.settings import RULEBOOK_PLAYERS, SHORT_STRIP, Materials, Settings, Tile
from companion.games.barbarossa.state import OBJECTS_EACH, State
from companion.games.parsing import parse
from companion.games.refusals import Malformed
from companion.games.text import fold, tidy
from companion.screens.buttons import ButtonValue, sends
from companion.screens.feedback import Feedback
from companion.screens.forms import SettingsEdit
from companion.screens.page_view import PageView, Tab
from companion.screens.section import Section

TILE_KINDS: tuple[Tile, ...] = get_args(Tile)
RING_SIZES = range(4, 13)


class BoxEdit(SettingsEdit):
    cycle_tile: int | None = None
    add_tile: bool = False
    drop_tile: bool = False
    short: bool | None = None
    strip: tuple[str] | None = None  # as typed; a list, so that a field that was emptied arrives too

    def changes(self, settings: Settings) -> dict[str, Any]:
        tiles = [
            TILE_KINDS[(TILE_KINDS.index(tile) + (place == self.cycle_tile)) % len(TILE_KINDS)]
            for place, tile in enumerate(settings.tiles)
        ]
        changes: dict[str, Any] = {
            "tiles": tiles[: -1 if self.drop_tile else None] + ["jewel"] * self.add_tile
        }
        if self.strip is not None:
            changes["sculptor_moves"] = read_strip(*self.strip)
        if self.short is not None:
            changes["sculptor_moves"] = SHORT_STRIP if self.short else None
        return changes


def read_strip(typed: str) -> tuple[int, ...] | None:
    """Numbers with any dash for a minus, between commas, semicolons, slashes or spaces."""
    text = re.sub(r"[−–—‐]", "-", fold(tidy(typed))).replace("±", "").strip("[](). ")
    numbers = [each for each in re.split(r"[\s,;/]+", re.sub(r"([+-])\s+", r"\1", text)) if each]
    try:
        return parse(Settings, {"sculptor_moves": numbers or None}, from_form=True).sculptor_moves
    except Malformed:
        raise StripUnreadable(field="strip.0") from None


class Box(NamedTuple):
    tab: Tab
    settings: Settings
    may_edit: bool
    feedback: Feedback
    players: int

    @property
    def materials(self) -> tuple[Materials, ...]:
        return get_args(Materials)

    @property
    def is_variant(self) -> bool:
        return self.players > RULEBOOK_PLAYERS

    @property
    def strip(self) -> tuple[int, ...]:
        return self.settings.strip_for(self.players)

    @property
    def strip_refusal(self) -> StripTooLong | None:
        """What Start would meet with those who have come so far."""
        try:
            if self.players in OBJECTS_EACH:
                State.set_up([""] * self.players, self.settings)
        except StripTooLong as refusal:
            return refusal
        return None

    @property
    def is_short(self) -> bool:
        return self.strip == SHORT_STRIP

    @property
    def short_arrows(self) -> int:
        return len(SHORT_STRIP)

    @property
    def ring(self) -> list[tuple[Tile, ButtonValue | None]]:
        return [
            (tile, sends(BoxEdit(cycle_tile=place)) if place else None)
            for place, tile in enumerate(self.settings.tiles)
        ]

    @property
    def add_tile(self) -> ButtonValue | None:
        return self._resize(1, BoxEdit(add_tile=True))

    @property
    def drop_tile(self) -> ButtonValue | None:
        return self._resize(-1, BoxEdit(drop_tile=True))

    def _resize(self, by: int, edit: BoxEdit) -> ButtonValue | None:
        return sends(edit) if len(self.settings.tiles) + by in RING_SIZES else None


def settings(view: PageView) -> Section:
    chosen = view.table.settings
    assert isinstance(chosen, Settings)
    model = Box(view.tab, chosen, view.table.host, view.feedback, len(view.table.seats))
    return Section("box", "barbarossa/sections/settings.html", model)
