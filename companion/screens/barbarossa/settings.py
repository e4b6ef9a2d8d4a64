"""The lobby's two questions, and the settings folded away beneath them."""

from typing import Any, get_args

from companion.games.barbarossa.presets import board_for, has_preset, with_ghost
from companion.games.barbarossa.settings import RULEBOOK_PLAYERS, Materials, Settings, Tile
from companion.games.barbarossa.state import refusal_to_begin
from companion.games.parsing import parse
from companion.screens.page_view import PageView
from companion.screens.protocol import SettingsEdit
from companion.screens.section import Section

TILE_KINDS: tuple[Tile, ...] = get_args(Tile)
RING_SIZES = range(4, 13)


class SettingsChange(SettingsEdit):
    cycle_tile: int | None = None
    add_tile: bool = False
    drop_tile: bool = False
    materials: Materials | None = None
    ghost: bool | None = None
    usual_strip: bool = False

    def changes(self, settings: Settings) -> dict[str, Any]:
        tiles = [
            TILE_KINDS[(TILE_KINDS.index(tile) + (place == self.cycle_tile)) % len(TILE_KINDS)]
            for place, tile in enumerate(settings.tiles)
        ]
        changes: dict[str, Any] = {
            "tiles": tiles[: -1 if self.drop_tile else None] + ["jewel"] * self.add_tile
        }
        if self.materials:
            changes["turns"] = self.materials != "box"
        if self.ghost is not None:
            changes["tiles"] = with_ghost(settings.tiles, self.ghost)
        if self.usual_strip:
            changes["sculptor_moves"] = None
        if self.length is not None or self.materials:
            minutes = settings.minutes if self.length is None else self.length
            changes |= board_for(settings, changes.get("turns", settings.turns), minutes)
        return changes | super().changes(settings)


def as_the_lobby_asks(remembered: dict[str, Any]) -> dict[str, Any]:
    """The box means that the table keeps the turns, and is what a new host starts with."""
    chosen = parse(Settings, remembered)
    turns = chosen.materials != "box"
    return remembered | {"turns": turns} | ({} if turns else dict(board_for(chosen, turns, chosen.minutes)))


def settings(view: PageView) -> Section:
    chosen, players = view.settings, len(view.seats)
    assert isinstance(chosen, Settings)
    return Section(
        "barbarossa/sections/settings.html",
        slot="box",
        here=view.here,
        settings=chosen,
        may_edit=view.host,
        feedback=view.feedback,
        is_variant=players > RULEBOOK_PLAYERS,
        strip=chosen.strip_for(players),
        has_own_track=chosen.model_dump(include={"star", "behind", "sculptor_moves"}, exclude_defaults=True)
        != {},
        is_preset=has_preset(chosen),
        refusal=refusal_to_begin(chosen, players, len(view.computers)),  # what Start would meet now
        ring_sizes=RING_SIZES,
    )
