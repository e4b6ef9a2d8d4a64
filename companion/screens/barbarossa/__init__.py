"""Barbarossa's screens."""

from companion.games.barbarossa.words.deck import DECK
from companion.games.barbarossa.words.ideas import picture_of
from companion.games.barbarossa.words.languages import language_of
from companion.games.barbarossa.words.lexicon import by_key
from companion.games.barbarossa.words.questions import StockQuestion
from companion.games.barbarossa.words.things import translated
from companion.games.barbarossa.words.understanding import nearest, understand
from companion.screens.barbarossa import (
    corrections,
    help,
    move_panels,
    moves,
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
    first_settings=settings.as_the_lobby_asks,
    in_bar=phone.own_score,
    stand_in_for=moves.stand_in_for,
    corrections=corrections.corrections,
    panels={
        "notebook": notebook.notebook,
        "wording": notebook.wording,
        "guesses": notebook.guesses,
        "ideas": notebook.ideas,
        "pad": pad.pad,
        "evidence": verification.evidence,
        "reveal": verification.reveal,
        "picture": move_panels.picture,
        "questions": move_panels.questions,
        "note": move_panels.note,
        "spend": move_panels.spend,
        "who": move_panels.who,
        "stand_in": move_panels.stand_in,
        "tokens": help.tokens,
        "tile": help.tile,
        "arrows": help.arrows,
    },
    advice=sculpting.advice,
    wording=lambda chosen: chosen.materials,
    json_pages={"deck": help.deck},
    template_values={
        "deck": DECK,
        "stock_question": StockQuestion,
        "understand": understand,
        "things": by_key,
        "nearest": nearest,
        "picture_of": picture_of,
        "translated": translated,
        "language_of": language_of,
    },
    styles=("barbarossa/pieces.css", "barbarossa/phone.css"),
    table_screen_styles=("barbarossa/table_screen.css",),
    scripts=("barbarossa/sculptures.js", "scenes.js"),
)
