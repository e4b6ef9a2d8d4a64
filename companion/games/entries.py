"""What a game's log is made of, and the actions that every game has. Each game adds their rules."""

from collections.abc import Callable, Hashable, Mapping, Set
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Literal, NamedTuple

from pydantic import Field, JsonValue

from companion.games.parsing import Model
from companion.games.text import Name

EnteredBy = int | Literal["host", "referee"] | None


Draw = Callable[[int], int]
"""Chance as an input: `draw(n)` is a whole number from 0 to n - 1."""


class Action(Model):
    """A subclass holds all of an action: its fields, its rule, and what the gate must know of it."""

    type: ClassVar[str]
    # Who may enter it
    in_the_open: ClassVar[bool] = False  # another player or the host may, too
    for_everyone: ClassVar[bool] = False  # it is no seat's move, so a host without a seat may
    by_referee: ClassVar[bool] = False  # the server alone
    fits_a_full_log: ClassVar[bool] = False  # still allowed in a full log, so that every game can finish
    # Whether it waits for a second player's yes
    correction: ClassVar[bool] = False
    asking_is_agreeing: ClassVar[bool] = False  # it holds once two players have asked for it
    keeps_moving: ClassVar[bool] = False  # it only gets a game unstuck, so it holds if nobody says no
    opens_secrets: ClassVar[bool] = False  # only if the asker has brought the game here alone
    confidential: ClassVar[bool] = False  # it corrects the asker's secret, and is not said to end the game
    anonymous: ClassVar[bool] = False  # to name who asked for it would give something away
    # When it is too late
    settles: ClassVar[tuple[str, ...]] = ()  # it is stale once one of these of `Game.decisions` has changed
    turns_the_page: ClassVar[bool] = False  # whoever taps second is shown the new page, and no refusal
    # How it is undone
    gives_knowledge: ClassVar[bool] = False  # it gives knowledge away, so only with a second player's yes
    undone_alone: ClassVar[bool] = False  # where the table keeps the turns, also after others have acted
    is_remark: ClassVar[bool] = False  # never: it is no move, and is not in the history

    def apply(self, state: Any, entry: "Entry") -> Any:
        """The next position, or a `Refusal`."""
        raise NotImplementedError

    def with_dice(self, draw: Draw) -> "Action":
        """Itself, unless it needs a throw."""
        return self

    def decisions(self, state: Any, entry: "Entry") -> tuple[str, ...]:
        """For an action whose `settles` depends on the position."""
        return self.settles

    def check_fresh(self, state: Any, entry: "Entry", unseen: Set[str]) -> None:
        """Refuses a late tap in its own words. `unseen` has the decisions that have changed meanwhile."""

    def check_new(self, state: Any, entry: "Entry") -> None:
        """Refuses what only a stored log may hold."""

    def beneficiary(self, state: Any) -> int | None:
        """The seat that gains by it, and so needs a second yes to enter it for another."""
        return None

    def speaks_for(self, state: Any) -> int | None:
        """The seat whose spoken answer it logs. A computer says nothing aloud."""
        return None

    def overwrites(self, state: Any) -> Hashable:
        """What this correction would replace. Its request lapses when that changes."""
        return None

    def dump(self) -> dict[str, Any]:
        return {"type": self.type, **self.model_dump(mode="json", by_alias=True, exclude_defaults=True)}


def by_type(*actions: type[Action]) -> Mapping[str, type[Action]]:
    return {each.type: each for each in actions}


class OpenToGuests(Action):
    """A guest may send it too. Its entry then has no seat."""

    guest: Name | None = None  # the gate fills it in


class Lot(Action):
    type = "lot"
    by_referee = True
    first: int
    rolls: JsonValue = None


class SkipTurn(Action):
    type = "skip_turn"
    settles = ("turn",)
    correction = True
    keeps_moving = True


class End(Action):
    type = "end"
    correction = True
    fits_a_full_log = True


class LastLap(Action):
    """The game ends once the player before the one who began has had their turn."""

    type = "last_lap"
    correction = True
    asking_is_agreeing = True


class MoreTime(Action):
    """Adds ten minutes to the table's time limit, and calls off a last lap."""

    type = "more_time"
    correction = True
    asking_is_agreeing = True


class Leave(Action):
    """The game goes on without this seat or, as a correction, without `player`."""

    type = "leave"
    keeps_moving = True
    asking_is_agreeing = True
    fits_a_full_log = True

    player: Annotated[int, Field(ge=0)] | None = None

    @property
    def correction(self) -> bool:  # type: ignore[override]
        return self.player is not None


class Return(Action):
    type = "return"
    fits_a_full_log = True


class Entry(NamedTuple):
    """An action, and what the server adds to it."""

    number: int
    seat: int | None
    action: Action
    at: int | None = None
    drawn: bool = False
    by: EnteredBy = None
    approved_by: int | tuple[int, ...] | None = None

    @property
    def actor(self) -> int:
        """The seat, for the actions that must have one."""
        assert self.seat is not None
        return self.seat

    @property
    def maker(self) -> EnteredBy:
        """Who entered it, for their own seat or another's."""
        return self.seat if self.by is None else self.by


@dataclass(frozen=True, slots=True)
class Event:
    """A public result of an action, such as "Ada rolled 3". It never holds a secret.

    The macro that is named as its kind, in the game's `events.html` or the shared one, gives its sentence.
    """

    kind: str
    seat: int | None = None
    facts: Mapping[str, Any] = field(default_factory=dict, hash=False)

    def __getitem__(self, fact: str) -> Any:
        """A template reads a fact as `event.steps`."""
        return self.facts[fact]
