"""An immutable list that grows in constant time, so that every past state can be kept."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import islice
from typing import Any, Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Chain(Generic[T]):
    _link: "tuple[T, Chain[T]] | None" = None
    _length: int = 0

    def add(self, item: T) -> "Chain[T]":
        return Chain((item, self), self._length + 1)

    def pop(self) -> "tuple[T, Chain[T]]":
        if self._link is None:
            raise IndexError("pop from an empty chain")
        return self._link

    def latest(self, count: int) -> tuple[T, ...]:
        """The last `count` items, newest first."""
        return tuple(islice(reversed(self), count))

    def __len__(self) -> int:
        return self._length

    def __reversed__(self) -> Iterator[T]:
        link = self._link
        while link is not None:
            yield link[0]
            link = link[1]._link

    def __iter__(self) -> Iterator[T]:
        return reversed(list(reversed(self)))


class SharedTuple(Sequence[T]):
    """Reads as a tuple, but shares its items with the shorter one that it was made from."""

    def __init__(self, earlier: Sequence[T], last: T) -> None:
        start: Chain[T] = (
            earlier._chain if isinstance(earlier, SharedTuple) else reduce(Chain.add, earlier, Chain())
        )
        self._chain: Chain[T] = start.add(last)

    def __len__(self) -> int:
        return len(self._chain)

    def __iter__(self) -> Iterator[T]:
        return iter(self._chain)

    def __getitem__(self, index: Any) -> Any:
        return tuple(self)[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple | SharedTuple) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))
