"""What the table is told in Barbarossa. No event holds a word, a letter or a guess."""

from typing import Any, Literal

from pydantic import JsonValue

from companion.games.barbarossa.actions import Reply
from companion.games.barbarossa.clues import Label
from companion.games.barbarossa.settings import Tile
from companion.games.events import TypedEvent
from companion.games.questions import StockQuestion

Cause = Literal["star", "arrows", "table", "nothing_open", "last_lap"]


class Sealed(TypedEvent):
    kind = "sealed"
    seat: int
    again: bool


class Rolled(TypedEvent):
    kind = "rolled"
    seat: int
    steps: int
    tile: Tile


class Spent(TypedEvent):
    kind = "spent"
    seat: int
    steps: int
    tile: Tile


class Landed(TypedEvent):
    kind = "landed"
    seat: int
    tile: Tile


class Paid(TypedEvent):
    kind = "paid"
    seat: int
    steps: int


class TokenAdded(TypedEvent):
    kind = "token_added"
    seat: int


class LandedOnJewel(TypedEvent):
    kind = "jewel"
    seat: int
    gained: bool


class OthersAdvance(TypedEvent):
    kind = "others_advance"
    seat: int
    steps: int


class Asked(TypedEvent):
    kind = "asked"
    seat: int
    label: Label
    text: str | None
    question: StockQuestion | None = None


class Retracted(TypedEvent):
    kind = "retracted"
    seat: int


class AnswerGiven(TypedEvent):
    kind = "answered"
    seat: int
    label: Label
    text: str | None
    answer: Reply
    question: StockQuestion | None = None


class Recalled(TypedEvent):
    kind = "recalled"
    seat: int
    label: Label
    question: StockQuestion | None
    answer: Reply
    text: str


class GotANo(TypedEvent):
    kind = "got_a_no"
    seat: int


class Passed(TypedEvent):
    kind = "passed"
    seat: int


class NoObjectOpen(TypedEvent):
    kind = "nothing_open"
    seat: int


class LetterGiven(TypedEvent):
    kind = "letter"
    seat: int
    label: Label
    position: int
    cursed: bool


class Guessed(TypedEvent):
    kind = "guessed"
    seat: int
    label: Label
    cursed: bool


class GuessedWrong(TypedEvent):
    kind = "wrong"
    seat: int
    label: Label


class ArrowPlaced(TypedEvent):
    kind = "arrow"
    seat: int
    label: Label
    gain: int
    first: bool


class SculptorMoves(TypedEvent):
    kind = "sculptor_moves"
    seat: int
    steps: int
    arrows: int


class Cursed(TypedEvent):
    kind = "cursed"
    seat: int


class Queued(TypedEvent):
    kind = "queued"
    seat: int


class Withdrew(TypedEvent):
    kind = "withdrew"
    seat: int


class Tied(TypedEvent):
    kind = "tied"
    seat: int
    other: int


class WonRollOff(TypedEvent):
    kind = "won_roll_off"
    seat: int
    rolls: JsonValue


class Refilled(TypedEvent):
    kind = "refilled"
    seat: int


class Ended(TypedEvent):
    kind = "over"
    cause: Cause


class Revealed(TypedEvent):
    kind = "revealed"
    seat: int


class GuessVoided(TypedEvent):
    kind = "guess_void"
    seat: int
    label: Label


class Respelled(TypedEvent):
    kind = "respelled"
    seat: int
    label: Label


class GuessedOnPaper(TypedEvent):
    kind = "guessed_on_paper"
    seat: int
    label: Label
    hats: dict[int, tuple[int, int]]  # by seat, before and after


class PlayerSet(TypedEvent):
    kind = "player_set"
    seat: int
    was: dict[str, Any]
    hat: int | None = None
    elfstones: int | None = None
    curses: int | None = None
    tile: int | None = None


class PhrasesAllowed(TypedEvent):
    kind = "phrases_allowed"


class BoardSet(TypedEvent):
    kind = "board_set"
    was: dict[str, Any]
    tiles: tuple[Tile, ...] | None = None
    star: int | None = None
    behind: int | None = None
