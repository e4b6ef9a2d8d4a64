"""A stock question, which each reader gets in their own language."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

import regex

from companion.games.text import fold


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
