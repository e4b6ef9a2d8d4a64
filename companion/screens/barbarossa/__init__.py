"""Barbarossa's screens."""

from companion.screens.barbarossa import (
    corrections,
    help,
    move_panels,
    notebook,
    pad,
    phone,
    sculpting,
    settings,
    table_screen,
    verification,
)
from companion.screens.protocol import GameScreens

SCREENS = GameScreens(
    phone=phone.phone,
    table_screen=table_screen.table_screen,
    settings=settings.settings,
    settings_edit=settings.SettingsChange,
    corrections=corrections.corrections,
    panels={
        "notebook": notebook.notebook,
        "wording": notebook.wording,
        "guesses": notebook.guesses,
        "ideas": notebook.ideas,
        "pad": pad.pad,
        "evidence": verification.evidence,
        "reply": verification.reply,
        "ring": move_panels.ring,
        "stand_in": move_panels.stand_in,
        "tokens": help.tokens,
        "tile": help.tile,
        "arrows": help.arrows,
    },
    advice=sculpting.advice,
    wording=lambda chosen: chosen.materials,
    styles=("barbarossa/pieces.css", "barbarossa/phone.css", "barbarossa/stage.css", "barbarossa/finale.css"),
    table_screen_styles=("barbarossa/table_screen.css",),
    scripts=("barbarossa/sculptures.js",),
)
