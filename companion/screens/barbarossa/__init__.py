"""Barbarossa's screens."""

from companion.screens.barbarossa import corrections, notebook, phone, settings, table_screen, verification
from companion.screens.protocol import GameScreens

SCREENS = GameScreens(
    phone=phone.phone,
    table_screen=table_screen.table_screen,
    settings=settings.settings,
    settings_edit=settings.RingEdit,
    corrections=corrections.corrections,
    panels={"notebook": notebook.notebook, "ideas": notebook.ideas, "evidence": verification.evidence},
    styles=("barbarossa/style.css",),
    scripts=("barbarossa/words.js",),
)
