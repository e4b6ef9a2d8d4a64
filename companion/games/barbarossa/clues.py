"""What was asked, answered and guessed: the lines of a notebook."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from companion.games.barbarossa.words.questions import StockQuestion
from companion.games.entries import EnteredBy

Reply = Literal["yes", "no", "possibly", "unknown"]


class Label(NamedTuple):
    """An object's public names: `number` across the table, or colour and `nth`, as in "Blue 2"."""

    number: int
    owner: int
    nth: int


class Letter(NamedTuple):
    entry: int
    seat: int
    label: Label
    position: int
    letter: str | None
    undone: bool = False
    respelled: bool = False  # the word was respelled, and this letter changed with it


class Subject(NamedTuple):
    """The object that the questions are about, since `entry`."""

    entry: int
    label: Label
    text: str | None = None  # for a question of the deck, its English text
    question: StockQuestion | None = None
    by: EnteredBy = None


class Answered(NamedTuple):
    entry: int
    seat: int
    label: Label
    text: str | None
    answer: Reply
    by: EnteredBy
    question: StockQuestion | None = None
    recalled: bool = False  # logged later by `seat`, who need not have asked it


class MagicianMove(NamedTuple):
    """A Magician's."""

    entry: int
    seat: int
    steps: int
    rolled: bool


class Judged(NamedTuple):
    """The public side of a guess with its verdict."""

    entry: int
    seat: int
    label: Label
    correct: bool
    by: EnteredBy  # who entered the verdict for the sculptor


class Attempt(NamedTuple):
    """A guess. `correct` is None while it awaits a verdict, and for a void one. One on paper has no text."""

    entry: int
    seat: int
    label: Label
    text: str
    cursed: bool
    again: bool
    correct: bool | None = None
    verdict_entry: int | None = None  # None if no sculptor had to judge it
    verdict_by: EnteredBy = None
    language: str | None = None  # of the guesser's phone


class Caption(NamedTuple):
    text: str
    author: int
    question: StockQuestion | None  # then `text` is its English one


class Remarks(NamedTuple):
    captions: Mapping[int, Caption] = {}  # by entry number, as are the flags and replies
    flags: Mapping[int, frozenset[int]] = {}
    replies: Mapping[int, str | None] = {}  # None admits the charge
    nicknames: Mapping[int, str | None] = {}  # by the number of an object


class Ballot(NamedTuple):
    fair: bool
    entry: int | None = None  # the answer or verdict that it points at


class Votes(NamedTuple):
    """What the table has said in the finale."""

    ballots: Mapping[tuple[int, int], Ballot] = {}  # by the number of the object, and the seat
    objected_to: frozenset[int] = frozenset()
    decided: frozenset[int] = frozenset()  # the objects whose verdict has been called for
    favourites: Mapping[int | str, int] = {}  # by seat, or by a guest's name
