"""What players can do, under the names of the log, the record and the JSON interface."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from companion.games.barbarossa.refusals import BadPosition
from companion.games.barbarossa.settings import Behind, Ring, Star
from companion.games.barbarossa.words import WORD_LIMIT, Word
from companion.games.entries import Action
from companion.games.questions import QuestionKey
from companion.games.text import OptionalQuestion

MOST_ELFSTONES = 13
CURSE_TOKENS = 3
POSES = 10**9


def _a_position(position: int) -> int:
    if not 1 <= abs(position) <= WORD_LIMIT:
        raise BadPosition(limit=WORD_LIMIT)
    return position


ObjectNumber = Annotated[int, Field(ge=1)]
LanguageCode = Annotated[str, Field(pattern="^[a-z]{2,3}$")]
Reply = Literal["yes", "no", "possibly", "unknown"]


class Seal(Action):
    type = "seal"
    words: tuple[Word, ...]
    language: LanguageCode | None = None  # of the phone; the server fills it in
    pose: Annotated[int, Field(ge=0, lt=POSES)] | None = None  # how a computer's figures lie


class Roll(Action):
    type = "roll"
    in_the_open = True
    value: Annotated[int, Field(ge=1, le=6)] | None = None


class Spend(Action):
    type = "spend"
    in_the_open = True
    undone_alone = True
    steps: Annotated[int, Field(ge=1)]


class LandOn(Action):
    """A Magician has landed on this tile of the real board."""

    type = "tile"
    in_the_open = True
    undone_alone = True
    tile: Literal["jewel", "dragon", "ghost"]


class AddToken(Action):
    """Spends the curse token that was forgotten with the letter or guess of this entry."""

    type = "token"
    in_the_open = True
    undone_alone = True
    entry: int


class AskLetter(Action):
    type = "letter"
    telling = True
    undone_alone = True
    object: ObjectNumber
    position: Annotated[int, AfterValidator(_a_position)]
    again: bool = False
    curse: bool = False  # without turns: it spends a token


class Ask(Action):
    type = "ask"
    in_the_open = True
    object: ObjectNumber
    text: OptionalQuestion = None
    question: QuestionKey | None = None


class Retract(Action):
    """Takes back the worded question that is open, whatever has happened since it was asked."""

    type = "retract"
    in_the_open = True


class Answer(Action):
    type = "answer"
    in_the_open = True
    telling = True
    answer: Reply


class Recall(Action):
    """A question that was asked and answered aloud, logged after its round."""

    type = "recall"
    undone_alone = True
    object: ObjectNumber
    question: QuestionKey | None = None
    answer: Reply
    text: OptionalQuestion = None


class Skip(Action):
    type = "skip"
    in_the_open = True


class Pass(Action):
    type = "pass"
    in_the_open = True


class Guess(Action):
    type = "guess"
    telling = True
    undone_alone = True
    object: ObjectNumber
    text: Word
    again: bool = False
    curse: bool = False
    language: LanguageCode | None = None


class Verdict(Action):
    type = "verdict"
    in_the_open = True
    telling = True
    undone_alone = True
    correct: bool


class Curse(Action):
    type = "curse"


class Withdraw(Action):
    type = "withdraw"
    in_the_open = True


class Tie(Action):
    type = "tie"


class Reveal(Action):
    type = "reveal"
    turns_the_page = True
    closing = True
    all: bool = False  # straight to the result


class Uncover(Action):
    """Turns the finale's page on every screen at once: to the next word, unless a field says otherwise."""

    type = "uncover"
    in_the_open = True
    for_everyone = True
    turns_the_page = True
    closing = True
    all: bool = False
    beat: bool = False  # half a step: from a sculpture to its word, or from there to the next sculpture
    back: bool = False  # half a step back
    again: bool = False  # to the first sculpture


class SetPlayer(Action):
    type = "set_player"
    correction = True
    player: Annotated[int, Field(ge=0)]
    hat: int | None = None
    elfstones: Annotated[int, Field(ge=0, le=MOST_ELFSTONES)] | None = None
    curses: Annotated[int, Field(ge=0, le=CURSE_TOKENS)] | None = None
    tile: Annotated[int, Field(ge=0)] | None = None


class SetBoard(Action):
    type = "set_board"
    correction = True
    tiles: Ring | None = None
    star: Star | None = None
    behind: Behind | None = None


class AllowPhrases(Action):
    type = "allow_phrases"
    anonymous = True
    correction = True
    asking_is_agreeing = True


class VoidGuess(Action):
    type = "void_guess"
    correction = True


class PlaceArrow(Action):
    """A right guess that was made on paper."""

    type = "place_arrow"
    correction = True
    player: Annotated[int, Field(ge=0)]
    object: ObjectNumber


class Respell(Action):
    type = "respell"
    correction = True
    confidential = True
    object: ObjectNumber
    word: Word
