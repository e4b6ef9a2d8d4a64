"""The terminal's words, from the same templates as the pages, but without Flask."""

import gettext
import html
import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, cast

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

from companion.games.refusals import Refusal
from companion.tables.timeline import Timeline
from companion.web.rendering.sentences import located_sentence
from companion.web.resources import TEMPLATES, TRANSLATIONS


@cache
def _templates(language: str = "en") -> Environment:
    env: Any = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=select_autoescape(),
        extensions=["jinja2.ext.i18n"],
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    sentences = gettext.translation("messages", TRANSLATIONS, [language], fallback=True)
    env.install_gettext_translations(sentences, newstyle=True)
    return cast(Environment, env)


def window_text(macro: str, language: str, **values: object) -> str:
    paragraphs = getattr(_templates(language).get_template("window.html").module, macro)(**values)
    return "\n".join(html.unescape(each) for each in re.findall("<p>(.*?)</p>", paragraphs))


def explain(refusal: Refusal, game: object = None) -> str:
    return located_sentence(_templates(), refusal, game)


def result(timeline: Timeline, names: Sequence[str], summary: Mapping[str, Any]) -> str:
    text = (
        _templates()
        .get_template("result.txt")
        .render(
            game=timeline.game.key,
            actions=len(timeline.entries),
            status=timeline.status,
            names=names,
            summary=summary,
            position=timeline.view(None),
        )
    )
    return text.strip()
