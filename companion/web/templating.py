"""One Jinja environment for each language. It needs no request, so streams and the CLI use it too."""

import math
import re
from collections.abc import Callable, Hashable
from datetime import datetime
from functools import lru_cache
from gettext import NullTranslations
from typing import Any

from babel.dates import format_date
from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape
from jinja2.ext import Extension
from markupsafe import Markup

from companion.games.catalog import GAMES
from companion.games.refusals import Refusal
from companion.tables.limits import LARGEST_UPLOAD
from companion.web.resources import TEMPLATES, asset_url

LANGUAGES = {"en": "English", "de": "Deutsch"}


class _Unindent(Extension):
    """Indentation is for the reader of a template; on the wire it is a third of the bytes."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"\n +", "\n", source)


def environment(language: str, translations: NullTranslations) -> Environment:
    env = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=select_autoescape(),
        undefined=StrictUndefined,
        extensions=["jinja2.ext.i18n", _Unindent],
        trim_blocks=True,
        auto_reload=False,
    )
    env.install_gettext_translations(translations, newstyle=True)  # type: ignore[attr-defined]
    env.globals.update(
        language=language,
        languages=LANGUAGES,
        games=GAMES,
        asset_url=asset_url,
        once=_once,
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


@lru_cache(maxsize=4096, typed=True)
def _once(macro: Callable[..., Markup], *arguments: Hashable) -> Markup:
    """Call a macro, or reuse its output. It sees only its arguments, so nobody gets another's secret."""
    return macro(*arguments)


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
