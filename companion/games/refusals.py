"""Why something was refused. Each code has a macro of the same name in a `refusals.html` template."""

from dataclasses import dataclass


class Refusal(Exception):
    """Raised with a code, which scripts see, and facts, which fill in its sentence and so hold no secret.

    `Illegal("not_your_turn", name="Ada")` is enough. A subclass may set `code` and declare the facts.
    """

    code: str
    field: str | None = None

    def __init__(self, code: str | None = None, *, field: str | None = None, **facts: object) -> None:
        vars(self).update(facts, code=code or self.code, field=field)

    @property
    def facts(self) -> dict[str, object]:
        return {key: value for key, value in vars(self).items() if key not in ("code", "field")}

    def __reduce__(self) -> tuple[object, ...]:
        """A copy must not call `__init__`, whose arguments differ by type."""
        return type(self).__new__, (type(self),), vars(self)

    def __str__(self) -> str:
        return self.code


class Malformed(Refusal, ValueError):
    """The input makes no sense in any position. As a ValueError, pydantic locates it for us."""


class Illegal(Refusal):
    """The input is well-formed, but against the rules here and now."""


class Stale(Refusal):
    """The tap was meant for a position that has passed."""


class PerhapsTwice(Stale):
    """Someone else has just entered the same. Sent again without a prompt, it counts as a new one."""


@dataclass(eq=False)
class PlayerAway(Illegal):
    code = "player_away"
    name: str


class NotAway(Illegal):
    code = "not_away"


class GameNotOver(Illegal):
    code = "game_not_over"


class GameOver(Illegal):
    code = "game_over"


class LotDue(Illegal):
    code = "lot_due"


class NoLotDue(Illegal):
    code = "no_lot_due"


class NoSuchSeat(Illegal):
    code = "no_such_seat"


class NotInTheLot(Illegal):
    code = "not_in_the_lot"


@dataclass(eq=False)
class NotYourTurn(Illegal):
    code = "not_your_turn"
    name: str


class FieldInvalid(Malformed):
    code = "field_invalid"


class FieldMissing(Malformed):
    code = "field_missing"


class FieldUnknown(Malformed):
    code = "field_unknown"


@dataclass(eq=False)
class ListTooLong(Malformed):
    code = "list_too_long"
    max_length: int


@dataclass(eq=False)
class ListTooShort(Malformed):
    code = "list_too_short"
    min_length: int


class NestedTooDeeply(Malformed):
    code = "nested_too_deeply"


@dataclass(eq=False)
class NotAChoice(Malformed):
    code = "not_a_choice"
    expected: str
    field: str | None = None


class NotANumber(Malformed):
    code = "not_a_number"


@dataclass(eq=False)
class NotJson(Malformed):
    code = "not_json"
    error: str


@dataclass(eq=False)
class NumberTooLarge(Malformed):
    code = "number_too_large"
    le: int


@dataclass(eq=False)
class NumberTooSmall(Malformed):
    code = "number_too_small"
    ge: int


class TextEmpty(Malformed):
    code = "text_empty"


@dataclass(eq=False)
class TextTooLong(Malformed):
    code = "text_too_long"
    limit: int
    field: str | None = None


class TextUnprintable(Malformed):
    code = "text_unprintable"
