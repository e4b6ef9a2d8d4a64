"""What a game has to provide. Other code reaches the rules only through `Game` and its actions."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence, Set
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from companion.games.computers import Figure, Level, Mind, OnlyPace, Practice
from companion.games.entries import Action, Draw, Entry
from companion.games.last_lap import NO_LAST_LAP, Timing
from companion.games.parsing import Model
from companion.games.refusals import Refusal

S = TypeVar("S")
V = TypeVar("V")

Reader = int | Literal["referee"] | None
"""Who reads a summary: a seat, the all-knowing referee, or a bystander."""


class Status(NamedTuple):
    """Whom a game waits for, and whether it is over."""

    waiting: tuple[int, ...]  # the seats that the table waits for
    winners: tuple[int, ...]
    over: bool
    public: bool  # over, with no secret left: the record may be read
    final: bool  # nothing can be undone any more
    answering: int | None = None  # who must answer a question before the waiting seat can go on
    away: frozenset[int] = frozenset()  # the seats whose players have left
    suspense: bool = False  # it is public, but the table has yet to see how it ended
    timing: Timing = NO_LAST_LAP
    keeps_turns: bool = True  # or else the table does, and anyone may act at any time
    settings: Model | None = None  # as they are now, in a game that lets the table correct them


class SeatResult(NamedTuple):
    """What a finished game adds to a player's standings."""

    score: int | None = 0  # None for someone who has left
    guesses: int = 0
    hits: int = 0
    riddles: int = 0
    riddle_points: int = 0  # all that they earned and cost their maker


class GuestGuess(NamedTuple):
    piece: int
    text: str  # secret
    entries: int  # the length of the log when it was last changed
    language: str | None = None
    times_solved: int | None = None  # by players, at that moment; formats 4 and 5 did not store it


class Riddle(NamedTuple):
    """A piece that takes a picture, notes and guests' guesses."""

    owner: int
    word: str  # a secret until the game is public
    is_fixed: bool  # its figure can no longer be changed
    figure: Callable[[], Figure | None]  # for a computer's. It is public, so it must not name the word.
    times_solved: int
    guest_points: Callable[[GuestGuess], int]


class Game(ABC, Generic[S, V]):
    """Rules over a position `S`, a named tuple with `names` and `events`. The screens get only `V`."""

    key: ClassVar[str]
    player_counts: ClassVar[range]
    has_secrets: ClassVar[bool]
    actions: ClassVar[Mapping[str, type[Action]]]
    newest_rules: ClassVar[int] = 1  # it rises only when a stored log would replay differently
    settings: ClassVar[type[Model]] = OnlyPace
    remembered: ClassVar[frozenset[str]] = frozenset()  # the settings that carry over to a host's next table
    practice: ClassVar[Practice | None] = None  # only a game with computer players has one
    substitute: ClassVar[Level | None] = None  # the computer that plays on for someone who has left

    @abstractmethod
    def begin(self, names: Sequence[str], settings: Any, rules: int) -> S: ...

    @abstractmethod
    def status(self, state: S) -> Status: ...

    @abstractmethod
    def summary(self, state: S, reader: Reader) -> dict[str, Any]: ...

    @abstractmethod
    def view(self, state: S) -> V: ...

    def with_secrets(self, public: V, state: S, seat: int) -> V:
        return public

    def apply(self, state: S, entry: Entry) -> S:
        """The action's own rule, and whatever goes with every action."""
        after: S = entry.action.apply(state, entry)
        return after

    def take_back(self, earlier: S, later: S, entry: Entry) -> S:
        """The position after an undo: the earlier one, plus any secret that a player has seen since."""
        return earlier

    def decisions(self, state: S) -> Mapping[str, Hashable]:
        """A value for each kind of decision. When it changes, taps that were made before are stale."""
        return {"turn": self.status(state).waiting}

    def check_settings(self, chosen: Any, before: Any) -> None:
        """Refuses what only a stored game may have."""
        return

    def refusal_to_begin(self, settings: Any, players: int, computers: int) -> Refusal | None:
        return None

    def referee_action(self, state: S, draw: Draw) -> tuple[int | None, Action] | None:
        """A lot that is due, with no seat, or what the referee says for a seat whose player has left."""
        return None

    def computer_action(self, view: V, mind: Mind) -> Action | None:
        """A computer is asked after every entry, on turn or not."""
        return None

    def details(self, state: S, seat: int | None, language: str, computers: Set[int]) -> dict[str, Any]:
        """What a script needs beside the summary to play this seat."""
        return {}

    def riddles(self, state: S) -> Mapping[int, Riddle]:
        return {}

    def result(self, state: S, seat: int) -> SeatResult | None:
        """Of a public game. None if it has not got far enough to count in the standings."""
        return SeatResult()

    def story(self, history: Sequence[S]) -> object:
        return None
