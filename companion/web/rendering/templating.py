"""What all templates have: translation, a few filters, and the sentences of events and refusals."""

import math
import threading
from collections.abc import Callable, Iterable, MutableMapping
from datetime import datetime, timedelta, timezone
from functools import partial
from typing import Any

from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_decimal
from flask import Flask
from flask.templating import Environment
from jinja2 import StrictUndefined, Template
from markupsafe import Markup, escape

from companion.games.catalog import GAMES
from companion.games.refusals import Illegal, TooLarge
from companion.screens.catalog import SCREENS
from companion.tables.limits import LARGEST_UPLOAD
from companion.web.incoming.language import (
    LANGUAGES,
    current_language,
    language_name,
    locale_of,
    translations,
)
from companion.web.rendering import sections
from companion.web.rendering.buttons import sends
from companion.web.rendering.pages import page_url
from companion.web.rendering.sections import slot
from companion.web.rendering.sentences import macro_for, sentence
from companion.web.rendering.style import style

# A section may depend on its values and the table's style alone. Each global also slows every rendering.
_UNWANTED_GLOBALS = (
    *("request", "session", "g", "config", "get_flashed_messages"),
    *("lipsum", "cycler", "joiner", "namespace", "dict"),
)


class _Environment(Environment):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._compiled: set[str | Template] = set()
        self._compiling = threading.Lock()

    def get_template(self, name: str | Template, *arguments: Any, **options: Any) -> Template:
        """A crowd of requests that need a new template at once would each compile it."""
        if name not in self._compiled:
            with self._compiling:
                super().get_template(name, *arguments, **options)
                self._compiled.add(name)
        return super().get_template(name, *arguments, **options)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Ours never change, and Jinja's own `ChainMap` of them slows down every `import`."""
        return {**self.globals, **(d or {})}


def init_app(app: Flask) -> None:
    app.jinja_environment = _Environment
    app.jinja_options = {
        "undefined": StrictUndefined,
        "cache_size": -1,  # a bounded cache has a lock, at which a busy server's threads queue up
        "trim_blocks": True,
        "lstrip_blocks": True,
    }
    env = app.jinja_env
    for name in _UNWANTED_GLOBALS:
        del env.globals[name]
    env.globals.update(
        _=_translated,
        ngettext=_counted,
        current_language=current_language,
        style=style,
        languages=LANGUAGES,
        games=GAMES,
        screens=SCREENS,
        N_=str,  # marks a sentence that is translated where it is used
        slot=slot,
        sends=sends,
        page_url=page_url,
        polar=_polar,
        Illegal=Illegal,
        event_macro=lambda event: macro_for(env, "events.html", event.kind, style().game),
        sentence=lambda refusal: sentence(env, refusal, style().game),
        largest_photo=LARGEST_UPLOAD,
        photo_too_large=TooLarge("file_too_large", megabytes=LARGEST_UPLOAD >> 20),
    )
    env.filters.update(_FILTERS)
    for each in SCREENS.values():
        env.globals.update(each.template_values)
    sections.init_app(app)


def _translated(sentence: str, /, **facts: object) -> Markup:
    """The sentence is ours, and may hold markup. The facts are escaped."""
    return Markup(translations(style().language).gettext(sentence)) % facts


def _counted(one: str, several: str, count: int, /, **facts: object) -> Markup:
    return Markup(translations(style().language).ngettext(one, several, count)) % {"num": count, **facts}


def _polar(radius: float, degrees: float) -> tuple[float, float]:
    """SVG coordinates for an angle that runs clockwise from the top."""
    angle = math.radians(degrees)
    return round(radius * math.sin(angle), 1), round(-radius * math.cos(angle), 1)


def _together(items: Iterable[str]) -> Markup:
    language = "en_GB" if current_language() == "en" else current_language()  # no comma before the "and"
    return Markup(format_list([str(escape(each)) for each in items], locale=locale_of(language)))


def _time(style: str, at: int, utc_offset: int | None = None) -> Markup:
    """In the server's time zone, until static/times.js puts the reader's in its place."""
    zone = None if utc_offset is None else timezone(timedelta(minutes=utc_offset))
    moment = datetime.fromtimestamp(at // 1000).astimezone(zone)
    text = (
        f"{moment:%H:%M} (UTC{moment:%z})"
        if style == "clock"
        else format_date(moment, "long", locale_of(current_language()))
    )
    tag = Markup('<time datetime="{}" data-style="{}">{}</time>')
    return tag.format(moment.isoformat(), style, text)


_FILTERS: dict[str, Callable[..., str | None]] = {
    "together": _together,
    "language_name": lambda code: language_name(code, current_language()),
    "clock": partial(_time, "clock"),
    "day": partial(_time, "day"),
    "signed": lambda number: f"{number:+}".replace("-", "−") if number else "±0",
    "decimal": lambda number: format_decimal(number, locale=locale_of(current_language())).replace("-", "−"),
    "minus": lambda number: str(number).replace("-", "−"),
}
