"""What a game's log is made of, and the actions that every game has."""

from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, NamedTuple

from pydantic import Field, JsonValue

from companion.games.parsing import Model

EnteredBy = int | Literal["host", "referee"] | None


class Action(Model):
    type: ClassVar[str]
    in_the_open: ClassVar[bool] = False  # another player or the host may enter it
    for_everyone: ClassVar[bool] = False  # it is no seat's move, so a host without a seat may enter it
    by_referee: ClassVar[bool] = False  # the server alone enters it
    correction: ClassVar[bool] = False  # it needs a second player's yes
    asking_is_agreeing: ClassVar[bool] = False  # a correction that holds once two players have asked for it
    # It corrects a secret. Only its own seat may ask, and the table is not told whether it ends the game.
    confidential: ClassVar[bool] = False
    telling: ClassVar[bool] = False  # it gives knowledge away, so its undo needs a second player's yes
    # Where the table keeps the turns, it can be undone by itself, although others have acted since.
    undone_alone: ClassVar[bool] = False
    anonymous: ClassVar[bool] = False  # to name who asked for it would give something away
    turns_the_page: ClassVar[bool] = False  # whoever taps second is shown the new page, and no refusal
    closing: ClassVar[bool] = False  # still allowed in a full log, so that every game can finish

    def dump(self) -> dict[str, Any]:
        return {"type": self.type, **self.model_dump(mode="json", by_alias=True, exclude_defaults=True)}


class Lot(Action):
    type = "lot"
    by_referee = True
    first: int
    rolls: JsonValue = None


class SkipTurn(Action):
    type = "skip_turn"
    correction = True


class End(Action):
    type = "end"
    correction = True
    closing = True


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
    asking_is_agreeing = True
    closing = True

    player: Annotated[int, Field(ge=0)] | None = None

    @property
    def correction(self) -> bool:  # type: ignore[override]
        return self.player is not None


class Return(Action):
    type = "return"
    closing = True


@dataclass(frozen=True, slots=True)
class Entry:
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


class Event(NamedTuple):
    """A public result of an action, such as "Ada rolled 3". The history is a list of these."""

    kind: str
    seat: int | None
    facts: dict[str, Any]
