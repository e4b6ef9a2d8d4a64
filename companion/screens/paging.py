"""Long lists are shown a page at a time, so that nothing sent grows with the game."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Pager(NamedTuple):
    panel: str
    number: int | None
    page: int
    pages: int
    size: int

    @classmethod
    def over(cls, count: int, size: int, *, panel: str, number: int | None, page: int) -> "Pager":
        pages = max(-(-count // size), 1)
        return cls(panel, number, min(max(page, 0), pages - 1), pages, size)

    def cut(self, items: Sequence[T]) -> tuple[T, ...]:
        return tuple(items[self.page * self.size : (self.page + 1) * self.size])
