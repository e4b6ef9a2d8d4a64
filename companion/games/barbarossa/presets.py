"""The house rules for a short game, by its minutes. docs/figures.md has the simulation that chose them."""

from collections.abc import Mapping
from typing import Any

from companion.games.barbarossa.settings import Settings, Tile

PRESETS: Mapping[int, Mapping[str, Any]] = {
    30: {
        "tiles": ("question", "question", "question", "dwarf", "question", "question", "question", "dragon"),
        "star": 20,
        "sculptor_moves": (-2, -1, 0, 1, 2, 2, 0, -1),
    },
    45: {
        "tiles": ("question", "jewel", "question", "dwarf", "question", "question", "dragon"),
        "star": 26,
        "sculptor_moves": (-2, -2, -1, -1, 0, 1, 1, 2, 2, 1, 0, -1),
    },
}
_RULEBOOK = {key: Settings.model_fields[key].default for key in PRESETS[30]}


def _has(settings: Settings, board: Mapping[str, Any]) -> bool:
    return all(getattr(settings, key) == value for key, value in board.items())


def has_preset(settings: Settings) -> bool:
    return any(_has(settings, each) for each in PRESETS.values())


def with_ghost(tiles: tuple[Tile, ...], wanted: bool) -> tuple[Tile, ...]:
    """An older board has a ghost in place of its second dragon."""
    without: tuple[Tile, ...] = tuple("dragon" if each == "ghost" else each for each in tiles)
    return (*without[:-1], "ghost") if wanted else without


def board_for(settings: Settings, turns: bool, minutes: int | None) -> Mapping[str, Any]:
    """The ring, star and strip after an answer in the lobby. A board that the host has set up stays."""
    if has_preset(settings):
        return PRESETS.get(minutes or 0, _RULEBOOK) if turns else _RULEBOOK
    if not settings.turns:  # its ring only says whether the box has a ghost
        settings = settings.model_copy(update={"tiles": with_ghost(settings.tiles, False)})
    return PRESETS.get(minutes or 0, _RULEBOOK) if turns and _has(settings, _RULEBOOK) else {}
