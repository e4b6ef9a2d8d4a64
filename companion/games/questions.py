"""A stock question, which each reader gets in their own language."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated

import regex
from pydantic import Field

from companion.games.refusals import Malformed
from companion.games.text import fold

QuestionKey = Annotated[str, Field(max_length=40)]


class NoSuchQuestion(Malformed):
    code = "no_such_question"


class TextAndQuestion(Malformed):
    code = "text_and_question"


@dataclass(frozen=True)
class StockQuestion:
    key: str
    texts: Mapping[str, str] = field(compare=False)
    facts: Mapping[str, str] = field(compare=False)  # a word or two, to stand beside a tick or a cross

    def text(self, language: str = "en") -> str:
        return self.texts.get(language, self.texts["en"])

    def fact(self, language: str = "en") -> str:
        return self.facts.get(language, self.facts["en"])


@lru_cache(4096)
def plain_wording(text: str) -> str:
    """The same for two wordings that differ only in case and punctuation."""
    return " ".join(regex.sub(r"\p{P}", " ", fold(text)).split())


def chosen_question(
    deck: Mapping[str, StockQuestion], key: str | None, text: str | None = None
) -> StockQuestion | None:
    """For an action that takes a key in place of a text."""
    if key is None:
        return None
    if text:
        raise TextAndQuestion(field="question")
    if key not in deck:
        raise NoSuchQuestion(field="question")
    return deck[key]
