"""Immutable lists that grow in constant time, so that every past state can be kept."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Generic, TypeVar

import rpds

T = TypeVar("T")


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Chain(Generic[T]):
    """An `rpds.List` that reads oldest first. It is compared by identity, so it is a cheap cache key."""

    _newest_first: "rpds.List[T]" = field(default_factory=rpds.List)

    def add(self, item: T) -> "Chain[T]":
        return Chain(self._newest_first.push_front(item))

    def pop(self) -> "tuple[T, Chain[T]]":
        return self.latest(1)[0], Chain(self._newest_first.drop_first())

    def latest(self, count: int) -> tuple[T, ...]:
        """The last `count` items, newest first."""
        return tuple(islice(self._newest_first, count))

    def __len__(self) -> int:
        return len(self._newest_first)

    def __reversed__(self) -> Iterator[T]:
        return iter(self._newest_first)

    def __iter__(self) -> Iterator[T]:
        return reversed(list(self._newest_first))
