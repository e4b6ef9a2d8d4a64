"""A position in Barbarossa, secrets included."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from rpds import HashTrieMap, HashTrieSet

from companion.games.barbarossa.clues import (
    Answered,
    Attempt,
    Judged,
    Label,
    Letter,
    MagicianMove,
    Remarks,
    Subject,
    Votes,
)
from companion.games.barbarossa.settings import Settings
from companion.games.barbarossa.words.judge import Judgement, judge
from companion.games.chain import Chain
from companion.games.entries import Entry, Event
from companion.games.last_lap import NO_LAST_LAP, Timing
from companion.games.refusals import Illegal

Phase = Literal["sculpting", "play", "move", "letter", "round1", "round2", "over"]
Cause = Literal["star", "arrows", "table", "nothing_open", "last_lap"]

MOST_ELFSTONES = 13
CURSE_TOKENS = 3
OBJECTS_EACH = {3: 3, 4: 2, 5: 2, 6: 2}


class Player(NamedTuple):
    hat: int = 0
    elfstones: int = 12
    curses: int = CURSE_TOKENS
    tile: int = 0
    refilled: bool = False
    last_letters: tuple[Letter, ...] = ()  # secret: the letters last handed over
    times_sealed: int = 0
    unsealed_words: tuple[str, ...] = ()  # secret: those of a seal that was undone
    away: bool = False
    missed_turn: int | None = None  # the turn that began because this player left before moving
    last_move: Entry | None = None  # without turns: the latest `tile` or `spend`


class Sculpture(NamedTuple):
    label: Label
    word: str = ""  # secret; empty until sealed
    sealed_at: int | None = None
    earlier_spellings: Chain[str] = Chain()  # secret
    arrows: tuple[int, ...] = ()
    letters_given: tuple[Letter, ...] = ()  # secret: the latest for each seat and position
    closed: bool = False  # the game goes on without its sculptor, who has not sealed it
    language: str | None = None  # in which its word was sealed
    pose: int | None = None

    def open_to(self, seat: int) -> bool:
        return not (self.closed or seat == self.label.owner or len(self.arrows) == 2 or seat in self.arrows)


class Curser(NamedTuple):
    """A player who wants to curse. They queue up, and only the first may spend a token."""

    seat: int
    entry: int
    spent: int = 0
    rolled_off: bool = False


class Penalty(NamedTuple):
    label: Label
    arrows: int
    points: int


class Ending(NamedTuple):
    cause: Cause
    hats: tuple[int, ...]  # before the penalties
    penalties: tuple[Penalty, ...]
    winners: tuple[int, ...]


def refusal_to_begin(settings: Settings, players: int, computers: int) -> Illegal | None:
    if computers and not settings.turns:
        return Illegal("computers_need_turns")
    # Each object takes two arrows, so a longer strip could never be used up.
    arrows, room = len(settings.strip_for(players)), 2 * OBJECTS_EACH.get(players, 0) * players
    return Illegal("strip_too_long", arrows=arrows, room=room, players=players) if arrows > room > 0 else None


class State(NamedTuple):
    names: tuple[str, ...]
    settings: Settings
    rules: int
    players: tuple[Player, ...]
    objects: tuple[Sculpture, ...]
    phase: Phase = "sculpting"
    turn: int | None = None
    turns_begun: int = 0
    words_locked: bool = False
    move: MagicianMove | None = None  # the latest
    reply: Answered | Judged | None = None  # the latest, until the next move, question or guess
    subject: Subject | None = None
    cursers: tuple[Curser, ...] = ()
    roll_off: tuple[int, ...] = ()  # the seats that await the referee's lot
    tokens_used: int = 0
    guess: Attempt | None = None
    letters: Chain[Letter] = Chain()
    letters_undone: Chain[int] = Chain()
    answers: Chain[Answered] = Chain()
    guesses: Chain[Attempt] = Chain()
    ending: Ending | None = None
    revealed: bool = False
    uncovered: int = 0
    events: tuple[Event, ...] = ()
    remarks: Remarks = Remarks()
    votes: Votes = Votes()
    # Entry numbers, so that a caption or flag need not search the whole game.
    unworded_answers: "HashTrieSet[int]" = HashTrieSet()  # answers without a wording
    answers_and_verdicts: "HashTrieSet[int]" = HashTrieSet()  # all answers and verdicts
    word_shown: bool = False  # of the object that is `uncovered`; past the last, true on the podium
    # For the tips: the turn in which a tile or a kind of event first came up, for a seat or for anyone.
    first_seen: Mapping[tuple[str, int | None], int] = {}
    seal_order: tuple[int, ...] = ()  # the seats, by when they first sealed
    unpaid_arrows: frozenset[int] = frozenset()  # before rules 4: the places whose sculptor was away
    entered_by_referee: "HashTrieSet[int]" = HashTrieSet()  # entered for the absent
    result_shown: bool = False  # the finale has reached its last page, though it may have been turned back
    first: int | None = None  # the seat that began
    timing: Timing = NO_LAST_LAP
    laps_are_over: bool = False  # the last turn has ended, and the game waits only for curses under way
    # Without turns: the letters and guesses for which no token has been spent, as the seat by the entry.
    without_token: "HashTrieMap[int, int]" = HashTrieMap()

    @classmethod
    def set_up(cls, names: Sequence[str], settings: Settings, rules: int) -> "State":
        if refusal := refusal_to_begin(settings, len(names), 0):
            raise refusal
        each = OBJECTS_EACH[len(names)]
        labels = (Label(index + 1, index // each, index % each + 1) for index in range(each * len(names)))
        return cls(tuple(names), settings, rules, (Player(),) * len(names), tuple(map(Sculpture, labels)))

    @property
    def in_play(self) -> bool:
        return self.phase not in ("sculpting", "over")

    @property
    def curser(self) -> int | None:
        return self.cursers[0].seat if self.cursers else None

    @property
    def waiting(self) -> tuple[int, ...]:
        if self.phase == "sculpting":
            return self.unsealed()
        if self.guess:
            return (self.guess.label.owner,)
        seat = self.turn if self.curser is None else self.curser
        return () if seat is None else (seat,)

    @property
    def arrows(self) -> int:
        return sum(len(each.arrows) for each in self.objects)

    @property
    def sculptor_moves(self) -> tuple[int, ...]:
        return self.settings.strip_for(len(self.players))

    @property
    def payouts(self) -> tuple[int, ...]:
        """The strip, with nothing for the arrows whose sculptor was away."""
        return tuple(0 if n in self.unpaid_arrows else steps for n, steps in enumerate(self.sculptor_moves))

    @property
    def away(self) -> frozenset[int]:
        return frozenset([seat for seat, player in enumerate(self.players) if player.away])

    @property
    def late(self) -> frozenset[int]:
        """Those whom the game has not waited for, and who have yet to seal."""
        return frozenset([each.label.owner for each in self.objects if each.closed])

    @property
    def playing(self) -> tuple[int, ...]:
        """Those who take turns, may curse, move their hats and can win."""
        sitting_out = self.away | self.late
        return tuple([seat for seat in range(len(self.players)) if seat not in sitting_out])

    def place_in_queue(self, seat: int) -> Curser | None:
        return next((curser for curser in self.cursers if curser.seat == seat), None)

    def made_by(self, seat: int) -> tuple[Sculpture, ...]:
        return tuple(each for each in self.objects if each.label.owner == seat)

    def open_to(self, seat: int) -> tuple[Label, ...]:
        return tuple(each.label for each in self.objects if each.open_to(seat))

    def unsealed(self) -> tuple[int, ...]:
        return tuple(sorted({each.label.owner for each in self.objects if not (each.word or each.closed)}))

    def sculpture(self, number: int) -> Sculpture:
        if not 1 <= number <= len(self.objects):
            raise Illegal("no_such_object", count=len(self.objects))
        return self.objects[number - 1]

    def statements(self, label: Label) -> set[int]:
        """The entries in which its sculptor, and not the referee, gave an answer or a verdict."""
        answers = {each.entry for each in self.answers if each.label == label}
        verdicts = {each.verdict_entry for each in self.guesses if each.label == label and each.verdict_entry}
        return {each for each in answers | verdicts if each not in self.entered_by_referee}

    def objectors(self, entry: int | None) -> tuple[int, ...]:
        """The seats whose flag or vote points at this answer or verdict."""
        if entry is None:
            return ()
        voted = (seat for (_, seat), ballot in self.votes.ballots.items() if ballot.entry == entry)
        return tuple(sorted({*self.remarks.flags.get(entry, ()), *voted}))

    def judged(self, attempt: Attempt) -> Judgement:
        """What the referee makes of a guess."""
        sculpture = self.sculpture(attempt.label.number)
        return judge(attempt.text, sculpture.word, attempt.language, sculpture.language)

    def named_instead(self, attempt: Attempt) -> Label | None:
        """Another object of the same sculptor that a guess names, as when two lumps were mixed up."""
        own = () if self.judged(attempt).right else self.made_by(attempt.label.owner)
        return next(
            (each.label for each in own if self.judged(attempt._replace(label=each.label)).right), None
        )

    def with_player(self, seat: int, **changes: Any) -> "State":
        changed = self.players[seat]._replace(**changes)
        return self._replace(players=(*self.players[:seat], changed, *self.players[seat + 1 :]))

    def with_object(self, number: int, **changes: Any) -> "State":
        changed = self.objects[number - 1]._replace(**changes)
        return self._replace(objects=(*self.objects[: number - 1], changed, *self.objects[number:]))

    def announce(self, kind: str, seat: int | None = None, **facts: object) -> "State":
        return self._replace(events=(*self.events, Event(kind, seat, facts)))
