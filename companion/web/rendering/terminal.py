"""The terminal's words, from the same templates as the pages, but without Flask."""

from collections.abc import Mapping, Sequence
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

from companion.games.refusals import Refusal
from companion.tables.play.timeline import Timeline
from companion.web.rendering.sentences import located_sentence
from companion.web.resources import TEMPLATES

_ENGLISH: Any = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=select_autoescape(),
    extensions=["jinja2.ext.i18n"],
    undefined=StrictUndefined,
    trim_blocks=True,
)
_ENGLISH.install_null_translations(newstyle=True)


def explain(refusal: Refusal) -> str:
    return located_sentence(_ENGLISH, refusal)


def result(timeline: Timeline, names: Sequence[str], summary: Mapping[str, Any]) -> str:
    text: str = _ENGLISH.get_template("result.txt").render(
        game=timeline.game.key,
        actions=len(timeline.entries),
        status=timeline.status,
        names=names,
        summary=summary,
        position=timeline.game.view(timeline.state, None, timeline.remarks),
    )
    return text.strip()
