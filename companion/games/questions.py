"""A stock question, which each reader gets in their own language."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from companion.games.refusals import Malformed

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
