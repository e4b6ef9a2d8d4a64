"""The terminal's words, from the same templates as the pages."""

from collections.abc import Mapping, Sequence
from gettext import NullTranslations
from typing import Any

from companion.games.refusals import Refusal
from companion.tables.timeline import Timeline
from companion.web.templating import environment, located_sentence

_ENGLISH = environment("en", NullTranslations())


def explain(refusal: Refusal) -> str:
    return located_sentence(_ENGLISH, refusal)


def result(timeline: Timeline, names: Sequence[str], summary: Mapping[str, Any]) -> str:
    template = _ENGLISH.get_template("result.txt")
    return template.render(
        game=timeline.game.key,
        actions=len(timeline.entries),
        standing=timeline.standing,
        names=names,
        summary=summary,
    ).strip()
