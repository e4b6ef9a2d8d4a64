"""What a game has to provide. The rest of the program reaches the rules only through `Game`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from companion.games.computers import Figure, Level, Mind, OnlyPace, Practice
from companion.games.entries import Action, End, Entry, Event
from companion.games.last_lap import NO_LAST_LAP, Timing
from companion.games.parsing import Model
from companion.games.questions import StockQuestion
from companion.games.refusals import Refusal

S = TypeVar("S")
Draw = Callable[[int], int]
"""Chance as an input: `draw(n)` is a whole number from 0 to n - 1."""
Reader = int | Literal["referee"] | None
"""Who reads a summary: a seat, the all-knowing referee, or a bystander."""


class Status(NamedTuple):
    """Whom a game waits for, and whether it is over."""

    waiting: tuple[int, ...]  # the seats that the table waits for
    winners: tuple[int, ...]
    over: bool
    public: bool  # over, with no secret left: the record may be read
    final: bool  # nothing can be undone any more
    held_since: int | None = None  # when a player interrupted the turn; after a while others may end that
    answering: int | None = None  # who must answer a question before the waiting seat can go on
    away: frozenset[int] = frozenset()  # the seats whose players have left
    suspense: bool = False  # it is public, but the table has yet to see how it ended
    timing: Timing = NO_LAST_LAP
    keeps_turns: bool = True  # or else the table does, and anyone may act at any time


class SeatResult(NamedTuple):
    """What a finished game adds to a player's standings."""

    score: int = 0
    guesses: int = 0
    hits: int = 0
    riddles: int = 0
    riddle_points: int = 0  # all that they earned and cost their maker


class Caption(NamedTuple):
    text: str
    author: int
    question: StockQuestion | None = None  # then `text` is its English one


@dataclass(frozen=True, slots=True)
class Remarks:
    """What players add beside the game: wordings, flags, replies and nicknames. An undo leaves them."""

    captions: Mapping[int, Caption] = field(default_factory=dict)  # by entry number, as are the flags
    flags: Mapping[int, frozenset[int]] = field(default_factory=dict)
    nicknames: Mapping[int, str] = field(default_factory=dict)  # by the number of a piece
    replies: Mapping[int, str | None] = field(default_factory=dict)  # None admits the charge


@dataclass(frozen=True, slots=True)
class Lookup(Generic[S]):
    """What a panel may be computed from."""

    state: S
    seat: int | None
    number: int | None
    language: str
    remarks: Remarks
    history: Callable[[], Sequence[S]]
    draw: Draw


class Game(ABC, Generic[S]):
    """Rules over an immutable state `S`. No method changes its arguments."""

    key: ClassVar[str]
    newest_rules: ClassVar[int] = 1  # it rises only when a stored log would replay differently
    player_counts: ClassVar[range]
    has_secrets: ClassVar[bool]
    settings: ClassVar[type[Model]] = OnlyPace
    remembered: ClassVar[frozenset[str]] = frozenset()  # the settings that carry over to a host's next table
    actions: ClassVar[tuple[type[Action], ...]]
    deck: ClassVar[Mapping[str, StockQuestion]] = {}  # by key
    panels: ClassVar[Mapping[str, Callable[[Lookup[Any]], object]]] = {}  # views that load on demand
    practice: ClassVar[Practice | None] = None  # only a game with computer players has one
    stand_in: ClassVar[Level | None] = None  # the computer that plays on for someone who has left

    @abstractmethod
    def begin(self, names: Sequence[str], settings: Any) -> S: ...

    @abstractmethod
    def apply(self, state: S, entry: Entry) -> S:
        """The next state, or a `Refusal`."""

    @abstractmethod
    def events(self, state: S) -> tuple[Event, ...]:
        """What the entry that led to this state did in public."""

    @abstractmethod
    def status(self, state: S) -> Status: ...

    @abstractmethod
    def summary(self, state: S, reader: Reader) -> dict[str, Any]: ...

    @abstractmethod
    def view(self, state: S, seat: int | None, remarks: Remarks) -> object:
        """All that the screens get: built from what this seat may see."""

    def lot(self, state: S, draw: Draw) -> Action | None:
        """The referee's action, if one is due."""
        return None

    def answer_for_absent(self, state: S) -> tuple[int, Action] | None:
        """What the referee enters at once for a player who has left, with that player's seat."""
        return None

    def computer_action(self, view: Any, mind: Mind) -> Action | None:
        """What a computer does now, if anything. It is asked after every entry, on turn or not."""
        return None

    def check_settings(self, chosen: Any, before: Any) -> None:
        """Refuses settings when they are chosen, but not in a stored game. `before` is None at first."""
        return

    def decisions(self, state: S) -> Mapping[str, Hashable]:
        """A value for each kind of decision. When it changes, taps that were made before are stale."""
        return {"turn": self.status(state).waiting}

    def concerns(self, state: S, entry: Entry) -> tuple[str, ...]:
        """The decisions that this entry would settle."""
        return () if isinstance(entry.action, End) else ("turn",)

    def check_tap(self, state: S, remarks: Remarks, entry: Entry, unseen: Set[str]) -> None:
        """Refuses a late tap in the game's own words. `unseen` has the decisions that changed meanwhile."""
        return

    def details_in(self, state: S, seat: int | None, language: str, remarks: Remarks) -> dict[str, Any]:
        """What a script needs beside the summary to play this seat, in this language."""
        return {}

    def story_with(self, history: Sequence[S], remarks: Remarks) -> object:
        """The look back on a game that has become public."""
        return None

    def refusal_to_begin(self, settings: Any, players: int, computers: int = 0) -> Refusal | None:
        """Why these settings do not fit these players, if they do not."""
        return None

    def corrected_settings(self, state: S) -> Model | None:
        """The settings as they are now, in a game that lets the table change them after the start."""
        return None

    def begin_under(self, rules: int, names: Sequence[str], settings: Any) -> S:
        """The first position under the rules of this number. `begin` gives that of the newest."""
        return self.begin(names, settings)

    def roll(self, action: Action, draw: Draw) -> Action:
        """The action with its dice thrown, or the same object if it needs none."""
        return action

    def beneficiary(self, state: S, entry: Entry) -> int | None:
        """The seat that gains by this entry. To enter it for another, that seat needs a second yes."""
        return None

    def answers_for(self, state: S, entry: Entry) -> int | None:
        """The seat whose spoken answer this entry would log. A computer says nothing aloud."""
        return None

    def overwrites(self, state: S, entry: Entry) -> Hashable:
        """What this correction would replace. Its request lapses when that changes."""
        return None

    def take_back(self, earlier: S, later: S, entry: Entry) -> S:
        """The state after undoing `entry`: the earlier one, plus any secret that a player has seen since."""
        return earlier

    def pieces(self, state: S) -> Mapping[int, int]:
        """The things that take a photo and notes: the owner's seat by number."""
        return {}

    def result(self, state: S, seat: int) -> SeatResult:
        """Asked only once the game is public."""
        return SeatResult()

    def counts(self, state: S) -> bool:
        """Whether a finished game got far enough to count in the standings."""
        return True

    def guest_points(self, state: S, piece: int, guess: str, entries: int, language: str | None) -> int:
        """For a guess that was made when the log had this many entries. Asked only once it is public."""
        return 0

    def solutions(self, state: S) -> Mapping[int, str]:
        """What each piece stands for. Until the game is public, these are secrets."""
        return {}

    def figure(self, state: S, number: int) -> Figure | None:
        """The picture of a computer's piece. It is public, so it must not name what the piece stands for."""
        return None

    def may_reshape(self, state: S, number: int) -> bool:
        """Whether a person may still change the figure of this piece."""
        return True

    def may_caption(self, state: S, number: int) -> bool:
        return False

    def check_caption(self, state: S, remarks: Remarks, number: int, seat: int) -> None:
        """Refuses an unfair new caption. A replay skips this check, since older logs may hold one."""
        return

    def may_flag(self, state: S, number: int) -> bool:
        return False

    def check_reply(self, state: S, remarks: Remarks, number: int, seat: int) -> None:
        """Refuses a reply to an entry that may be flagged, unless it answers a charge against this seat.

        A replay skips this check, since a later version may have other doubts.
        """
        return
