"""One Jinja environment for each language. It needs no request, so streams and the CLI use it too."""

import math
from datetime import datetime
from functools import cache
from gettext import NullTranslations
from typing import Any

from babel.dates import format_date
from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape
from markupsafe import Markup

from companion.games.catalog import GAMES
from companion.games.refusals import Refusal
from companion.tables.limits import LARGEST_UPLOAD
from companion.web.assets import asset_url, bundle
from companion.web.quick_jinja import QuickEnvironment, once
from companion.web.resources import TEMPLATES

LANGUAGES = {"en": "English", "de": "Deutsch"}


def environment(language: str, translations: NullTranslations) -> Environment:
    env = QuickEnvironment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=select_autoescape(),
        undefined=StrictUndefined,
        trim_blocks=True,
        auto_reload=False,
        cache_size=-1,
    )

    # A sentence is ours, so it is markup; what fills it is escaped.
    @cache
    def translated(message: str) -> Markup:
        return Markup(translations.gettext(message))

    def gettext(message: str, **values: object) -> Markup:
        return translated(message) % values if values else translated(message)

    def ngettext(singular: str, plural: str, num: int, **values: object) -> Markup:
        return Markup(translations.ngettext(singular, plural, num)) % {"num": num, **values}

    env.globals.update(_=gettext, ngettext=ngettext)
    env.globals.update(
        language=language,
        languages=LANGUAGES,
        games=GAMES,
        asset_url=asset_url,
        bundle=bundle,
        once=once,
        polar=_polar,
        enumerate=enumerate,
        largest_photo=LARGEST_UPLOAD,
    )
    env.filters.update(
        clock=lambda at: f"{datetime.fromtimestamp(at / 1000):%H:%M}",
        day=lambda at: format_date(datetime.fromtimestamp(at / 1000), "long", locale=language),
        signed=lambda number: f"{number:+}".replace("-", "−") if number else "±0",
        minus=lambda number: str(number).replace("-", "−"),
    )
    return env


def _polar(radius: float, degrees: float) -> tuple[float, float]:
    """SVG coordinates for an angle that runs clockwise from the top."""
    angle = math.radians(degrees)
    return round(radius * math.sin(angle), 1), round(-radius * math.cos(angle), 1)


def sentence(env: Environment, refusal: Refusal) -> str:
    """A refusal in words, as plain text. A game keeps the sentences for its own codes."""
    for template in ("_refusals.html", *(f"{key}/_refusals.html" for key in GAMES)):
        module: Any = env.get_template(template).module
        if text := module.sentence(refusal.code, refusal.facts).unescape().strip():
            return str(text)
    raise LookupError(f"No sentence for the refusal {refusal.code}")


def located_sentence(env: Environment, refusal: Refusal) -> str:
    """For JSON and the terminal, where there is no field to stand beside."""
    return f"{refusal.field}: {sentence(env, refusal)}" if refusal.field else sentence(env, refusal)
