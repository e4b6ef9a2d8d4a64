"""What any game's computer players are given, beside their seat's view."""

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, get_args

from pydantic import Field

from companion.games.parsing import Model

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)
Pace = Annotated[int, Field(ge=0, le=5000)]  # the least milliseconds that a computer takes over an action
USUAL_PACE = 900

T = TypeVar("T")


class OnlyPace(Model):
    """The settings of a game that has none of its own."""

    pace: Pace = USUAL_PACE


class Mind(NamedTuple):
    seat: int
    level: Level
    draw: Callable[[int], int]
    language: str = "en"
    computers: frozenset[int] = frozenset()  # all seats that no person plays
    has_time: Callable[[], bool] = lambda: True  # a search asks often, which lets other work go first
    used_words: tuple[str, ...] = ()  # not to be sealed again: other computers', then recent games'
    is_substitute: bool = False  # for a person who has left

    def chance(self, percent: int) -> bool:
        return self.draw(100) < percent

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.draw(len(choices))]


class Figure(NamedTuple):
    """What a computer shows in place of a photo."""

    made_at: int
    svg: Callable[..., str]  # takes a colour, and for the finale `built_up`


class Practice(NamedTuple):
    """The game behind "Try it alone"."""

    opponents: tuple[Level, ...]
    settings: Mapping[str, Any] = {}
