"""A game as its log so far: the position, the steps that an undo can take back, and the public feed."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import takewhile
from typing import Any, NamedTuple

from companion.games.chain import Chain
from companion.games.entries import Action, EnteredBy, Entry, Event, LastLap, Lot, OpenToGuests
from companion.games.parsing import Model
from companion.games.protocol import Game, Status
from companion.games.refusals import Illegal, Malformed, Refusal, Stale, TooMany
from companion.tables.actions import NewName, NewPhone, Undo

MOST_ENTRIES = 20_000
_MOST_ENTRIES_MISSED = 20
UNDO_REACH = 10  # steps back, where the table keeps the turns


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    """One line of the history: an entry as everyone may see it."""

    number: int
    seat: int | None
    at: int | None
    by: EnteredBy
    approved_by: tuple[int, ...]
    events: tuple[Event, ...]
    overrules: bool  # an undo, a correction, or a change of phone or name
    undoes: "Line | None"

    @classmethod
    def of(cls, entry: Entry, events: tuple[Event, ...], undoes: "Line | None" = None) -> "Line":
        approvers = (entry.approved_by,) if isinstance(entry.approved_by, int) else entry.approved_by or ()
        overrules = entry.action.correction or isinstance(entry.action, Undo | NewPhone | NewName)
        if entry.action.anonymous:
            entry, approvers = entry._replace(seat=None, by=None), ()
        origin = entry.number, entry.seat, entry.at, entry.by, approvers
        return cls(*origin, events, overrules, undoes)

    @property
    def maker(self) -> EnteredBy:
        """Who entered it, for their own seat or another's."""
        return self.seat if self.by is None else self.by


class Step(NamedTuple):
    """A player's entry that has not been undone, with the position before it."""

    entry: Entry
    before: Any
    line: Line
    undo_needs_yes: bool


@dataclass(frozen=True, slots=True, eq=False)
class Timeline:
    game: Game[Any, Any]
    rules: int
    players: int
    state: Any
    status: Status
    entries: Chain[Entry] = field(default_factory=Chain)
    steps: Chain[Step] = field(default_factory=Chain)
    lines: Chain[Line] = field(default_factory=Chain)
    decisions: Mapping[str, Hashable] = field(default_factory=dict)
    opened_by: Mapping[str, int] = field(default_factory=dict)  # the number of the entry, for each decision
    entered_by_others: frozenset[int] = frozenset()  # the seats whose last action was entered by someone else
    ever_away: frozenset[int] = frozenset()
    public_at: int | None = None

    @classmethod
    def begin(cls, game: Game[Any, Any], names: Sequence[str], settings: Model, rules: int) -> "Timeline":
        if len(names) not in game.player_counts:
            raise Illegal("wrong_player_count", low=game.player_counts[0], high=game.player_counts[-1])
        state = game.begin(names, settings, rules)
        return cls(game, rules, len(names), state, game.status(state), decisions=game.decisions(state))

    @property
    def next_number(self) -> int:
        return len(self.entries) + 1

    @property
    def prompt(self) -> int:
        return max(self.opened_by.values(), default=0)

    @property
    def undoable_steps(self) -> tuple[Step, ...]:
        """Newest first. Any but the first can be undone only if its action is `undone_alone`."""
        return () if self.status.final else self.steps.latest(1 if self.status.keeps_turns else UNDO_REACH)

    def view(self, seat: int | None) -> Any:
        public = _public_view(self)
        return public if seat is None else self.game.with_secrets(public, self.state, seat)

    def history(self) -> list[Any]:
        """The positions from the first to the present one, without those that were undone."""
        return [*(step.before for step in self.steps), self.state]

    def check_fresh(self, entry: Entry, prompt: int) -> None:
        """A tap is stale if its own decision has changed since. Other changes do not matter."""
        unseen = {key for key, number in self.opened_by.items() if number > prompt}
        entry.action.check_fresh(self.state, entry, unseen)
        if unseen.intersection(entry.action.decisions(self.state, entry)) or not 0 <= prompt <= self.prompt:
            raise Stale("stale")

    def same_move_since(self, entry: Entry, prompt: int) -> Entry | None:
        """The entry after this prompt that made the move that `entry` is too late for."""
        since = self.entries.latest(min(max(len(self.entries) - prompt, 0), _MOST_ENTRIES_MISSED))
        alike = (each for each in reversed(since) if each.action.type == entry.action.type)
        return next((each for each in alike if each.seat == entry.seat or each.action.for_everyone), None)

    def append(self, entry: Entry) -> "Timeline":
        action = entry.action
        if entry.number > MOST_ENTRIES and not action.fits_a_full_log:
            raise TooMany("log_full", limit=MOST_ENTRIES)
        self._check_seat(entry)
        grown = replace(self, entries=self.entries.add(entry))
        match action:
            case Undo():
                return grown._undo(entry, action)
            case NewPhone():
                facts = {"asked_by": action.asked_by, "trusted": action.trusted}
                return grown._with_line(Line.of(entry, (Event("new_phone", action.player, facts),)))
            case NewName():
                renamed = Event("new_name", action.player, {"was": action.was})
                return grown._with_line(Line.of(entry, (renamed,)))
        if action.is_remark:
            return replace(grown, state=self.game.apply(self.state, entry))
        return grown._play(entry)

    def with_names(self, names: Sequence[str]) -> "Timeline":
        return replace(self, state=self.state._replace(names=tuple(names)))

    def _check_seat(self, entry: Entry) -> None:
        if entry.action.by_referee:
            if entry.seat is not None:
                raise Illegal("referee_only")
            named = {getattr(entry.action, key, None) or 0 for key in ("player", "asked_by")}
            if not named.issubset(range(self.players)):
                raise Illegal("no_such_seat")
        elif entry.seat not in range(self.players) and not _needs_no_seat(entry):
            raise Malformed("no_such_seat", field="seat")

    def _play(self, entry: Entry) -> "Timeline":
        state = self.game.apply(self.state._replace(events=()), entry)
        moved = self._moved_to(state, entry)
        line = Line.of(entry, state.events)
        action, steps = entry.action, self.steps
        if not isinstance(action, Lot):
            decided = moved.status.over or moved.status.winners != self.status.winners
            agreed = action.correction and entry.by != "referee"
            if not self.status.keeps_turns:  # one slip of a finger can end such a game
                decided, agreed = False, entry.approved_by is not None
            undo_needs_yes = entry.drawn or action.gives_knowledge or agreed or decided
            steps = steps.add(Step(entry, self.state, line, undo_needs_yes))
        elif steps:
            cause, steps = steps.pop()
            steps = steps.add(cause._replace(undo_needs_yes=True))
        others = self.entered_by_others
        if entry.seat is not None:
            others = others - {entry.seat} if entry.by is None else others | {entry.seat}
        lines = self.lines.add(line) if line.events else self.lines
        ever_away = self.ever_away | moved.status.away
        return replace(moved, steps=steps, lines=lines, entered_by_others=others, ever_away=ever_away)

    def _undo(self, entry: Entry, undo: Undo) -> "Timeline":
        recent = self.undoable_steps
        if not recent:
            raise Illegal("nothing_to_undo")
        since = tuple(takewhile(lambda step: undo.entry not in (None, step.entry.number), recent))
        if len(since) == len(recent) or (since and not recent[len(since)].entry.action.undone_alone):
            raise Stale("stale")
        undone, steps = recent[len(since)], self.steps
        for _ in (undone, *since):
            _, steps = steps.pop()
        state = undone.before._replace(names=self.state.names)
        for step in reversed(since):  # they are played again, as if the undone step had never been
            steps = steps.add(step._replace(before=state))
            try:
                state = self.game.apply(state._replace(events=()), step.entry)
            except Refusal:
                raise Illegal("needed_since") from None
        back = self._moved_to(self.game.take_back(state, self.state, undone.entry), entry)
        return replace(back, steps=steps)._with_line(Line.of(entry, (), undone.line))

    def _moved_to(self, state: Any, entry: Entry) -> "Timeline":
        before, decisions = self.decisions, self.game.decisions(state)
        changed = {
            key: entry.number for key in {*decisions, *before} if decisions.get(key) != before.get(key)
        }
        status = self.game.status(state)
        return replace(
            self,
            state=state,
            status=status,
            public_at=(self.public_at or entry.at) if status.public else None,
            decisions=decisions,
            opened_by={**self.opened_by, **changed},
        )

    def _with_line(self, line: Line) -> "Timeline":
        return replace(self, lines=self.lines.add(line))


@lru_cache(64)  # every screen of a table starts from it
def _public_view(timeline: Timeline) -> Any:
    return timeline.game.view(timeline.state)


def open_to_the_host(action: Action) -> bool:
    """What needs no seat: an undo, a correction that holds no secret, or turning a page for everyone."""
    return isinstance(action, Undo) or action.for_everyone or (action.correction and not action.confidential)


def _needs_no_seat(entry: Entry) -> bool:
    if isinstance(entry.action, OpenToGuests):
        return entry.seat is None and entry.action.guest is not None
    named = entry.by == "host" or isinstance(entry.action, Undo | LastLap)
    return entry.seat is None and named and open_to_the_host(entry.action)
