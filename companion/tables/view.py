"""What one device sees of a table. Screens and JSON get this, never the table itself."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import Any, Literal, NamedTuple

from companion.games.computers import Level
from companion.games.entries import Event
from companion.games.events import SeatMoved
from companion.games.parsing import Model
from companion.games.protocol import Standing
from companion.tables.live.live_table import LiveTable
from companion.tables.pictures import figures
from companion.tables.play import gate, undoing
from companion.tables.play.timeline import Line, Timeline
from companion.tables.seating import claims, covers, lobby
from companion.tables.table import Caller, FailedRequest, Handover, Proposal, SeatClaim, Table

FEED_LENGTH = 3
MOST_LINES_ADDED_UP = 200
LONG_WAIT_MILLISECONDS = 8_000
IDLE_MILLISECONDS = 30_000
FIRST_PHONE_MILLISECONDS = 60_000

Arrival = Literal["arrived", "overdue"] | None  # of a lobby's first guest


class Circumstances(NamedTuple):
    """What a view depends on beside the table."""

    present: frozenset[str] = frozenset()
    idle: bool = False
    host_away: bool = False
    arrival: Arrival = None
    long_wait: bool = False


class SeatView(NamedTuple):
    seat: int
    name: str
    away: bool
    claimed: bool
    handover: "HandoverView | None"  # its latest move
    invite: str | None  # for the host alone
    colour: int
    level: Level | None


class HandoverView(NamedTuple):
    seat: int
    asked_by: str | None
    approved_by: tuple[str, ...]
    trusted: str | None


class ProposalView(NamedTuple):
    number: int
    seat: int | None
    type: str
    event: Event | None
    ends_game: bool
    undoes: Line | None
    yours: bool
    seconds: tuple[int, ...]  # this device's seats that may say yes
    on_behalf_of: int | None


class ClaimView(NamedTuple):
    number: int
    seat: int
    asked_by: int | None
    yours: bool
    may_approve: bool
    approvals_missing: int  # 0 where too few devices are seated for that way
    holder_present: bool
    has_pin: bool
    pin_forgotten: bool  # the device that holds the seat asks
    locked_here: bool  # this device holds the seat, behind its PIN


class Cover(NamedTuple):
    """What a page shows in place of a seat that is not open."""

    seat: int
    has_pin: bool
    tries_left: int


class UndoOffer(NamedTuple):
    line: Line
    at_once: bool


class FeedLine(NamedTuple):
    line: Line
    undone: bool


@dataclass(frozen=True, slots=True)
class TableView:
    code: str
    game: str
    version: int
    settings: Model
    player_counts: range
    has_secrets: bool
    names: tuple[str, ...]
    seats: tuple[SeatView, ...]
    you: int | None
    yours: tuple[int, ...]
    host: bool
    owner: bool
    may_start: bool
    cover: Cover | None
    has_pin: bool
    seats_lost: tuple[HandoverView, ...]
    shared_elsewhere: tuple[tuple[int, ...], ...]  # the seats of each other device that has several
    claims: tuple[ClaimView, ...]
    failed_request: FailedRequest | None
    photos: Mapping[int, int]
    rematch: str | None
    practice: bool
    removed: bool  # the host has taken this device's seat away
    # The rest is empty in the lobby.
    prompt: int = 0
    standing: Standing | None = None
    play: Any = None
    feed: tuple[FeedLine, ...] = ()
    overrulings: tuple[FeedLine, ...] = ()
    proposals: tuple[ProposalView, ...] = ()
    undo: UndoOffer | None = None
    idle: bool = False
    arrival: Arrival = None
    long_wait: bool = False
    helped: frozenset[int] = frozenset()
    board_changes: tuple[Any, ...] = ()  # since a person last acted, oldest first

    @property
    def signed_out(self) -> bool:
        return bool(self.seats_lost) and not self.yours

    @property
    def just_moved(self) -> tuple[Line, ...]:
        """The changes of phone since the last move."""
        lines = (each.line for each in self.feed)
        return tuple(takewhile(lambda line: any(isinstance(e, SeatMoved) for e in line.events), lines))

    @property
    def computers(self) -> tuple[int, ...]:
        return tuple(each.seat for each in self.seats if each.level)

    @property
    def alone(self) -> bool:
        return len(self.seats) - len(self.computers) == 1

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that have to act next."""
        if self.standing is None:
            return ()
        return self.standing.waiting if self.standing.answering is None else (self.standing.answering,)

    @property
    def waited_for(self) -> bool:
        return self.you in self.waiting


def view_of(
    table: Table, caller: Caller, seat: int | None, now: Circumstances, *, behind_cover: int | None = None
) -> TableView:
    device = caller.device
    assert seat is None or table.seats[seat].device == device
    yours, is_host = table.seats_of(device), table.hosted_by(caller)
    moves = {each.name: _handover(table, each) for each in table.handovers}
    others = dict.fromkeys(table.seats_of(s.device) for s in table.seats if s.device and s.device != device)
    return TableView(
        code=table.code,
        game=table.game.key,
        version=table.version,
        settings=table.settings,
        player_counts=table.game.player_counts,
        has_secrets=table.game.has_secrets,
        names=table.names,
        seats=tuple(
            SeatView(
                number,
                s.name,
                not s.level and s.device not in now.present,
                bool(s.device or s.level),
                moves.get(s.name),
                s.invite if is_host else None,
                s.colour,
                s.level,
            )
            for number, s in enumerate(table.seats)
        ),
        you=seat,
        yours=yours,
        host=is_host,
        owner=caller.owner,
        may_start=is_host or (bool(yours) and lobby.players_may_start(table, host_away=now.host_away)),
        cover=None if behind_cover is None else _cover(table, behind_cover),
        has_pin=seat is not None and table.seats[seat].pin is not None,
        seats_lost=tuple(_handover(table, each) for each in claims.untold(table, device)),
        shared_elsewhere=tuple(seats for seats in others if len(seats) > 1),
        claims=tuple(_claim(table, each, caller, now.present) for each in table.claims),
        failed_request=next((each for each in table.failed_requests if each.device == device), None),
        photos=figures.pictures(table),
        rematch=table.rematch,
        practice=table.practice,
        removed=device in table.removed and not yours,
        **(_in_game(table, table.timeline, caller, seat) if table.timeline else {}),
        idle=now.idle,
        arrival=now.arrival,
        long_wait=now.long_wait,
    )


def _cover(table: Table, number: int) -> Cover:
    seat = table.seats[number]
    return Cover(number, seat.pin is not None, covers.PIN_TRIES - seat.wrong_pins)


def _handover(table: Table, each: Handover) -> HandoverView:
    return HandoverView(table.names.index(each.name), each.asked_by, each.approved_by, each.trusted)


def _claim(table: Table, each: SeatClaim, caller: Caller, present: frozenset[str]) -> ClaimView:
    seat = table.seats[table.names.index(each.name)]
    return ClaimView(
        number=each.number,
        seat=table.names.index(each.name),
        asked_by=claims.asker(table, each),
        yours=each.device == caller.device,
        may_approve=claims.may_approve(table, each, caller, present),
        approvals_missing=claims.approvals_missing(table, each)
        if claims.witnesses_suffice(table, each)
        else 0,
        holder_present=claims.holder_is_present(table, each, present),
        has_pin=seat.pin is not None,
        pin_forgotten=seat.device == each.device,
        locked_here=seat.locked and seat.device == caller.device,
    )


def _proposal(table: Table, each: Proposal, device: str) -> ProposalView:
    event, ends_game = gate.preview(table, table.playing, each)
    last = undoing.undoable(table, table.playing)
    return ProposalView(
        number=each.number,
        seat=each.seat,
        type=each.action.type,
        event=event,
        ends_game=ends_game,
        undoes=last.step.line if last else None,
        yours=each.device == device,
        seconds=tuple(seat for seat in table.unlocked_seats(device) if gate.may_second(table, each, seat)),
        on_behalf_of=each.on_behalf_of,
    )


def _in_game(table: Table, timeline: Timeline, caller: Caller, seat: int | None) -> dict[str, Any]:
    last = undoing.undoable(table, timeline)
    at_once = last is not None and undoing.at_once(table, caller, seat, last)
    overrulings = [line for line in timeline.lines if line.overrules] if timeline.standing.public else []
    return {
        "prompt": timeline.prompt,
        "standing": timeline.standing,
        "play": table.game.view(timeline.state, seat, timeline.remarks),
        "feed": feed(timeline.lines.latest(FEED_LENGTH)),
        "overrulings": feed(overrulings),
        "proposals": tuple(_proposal(table, each, caller.device) for each in table.proposals),
        "undo": UndoOffer(last.step.line, at_once) if last and (at_once or seat is not None) else None,
        "helped": timeline.helped,
        "board_changes": _board_changes(timeline, table.computers),
    }


def _board_changes(timeline: Timeline, computers: frozenset[int]) -> tuple[Any, ...]:
    """Computers and undos follow each other faster than anyone can move the real pieces."""
    changes: tuple[Any, ...] = ()
    for line in islice(reversed(timeline.lines), MOST_LINES_ADDED_UP):
        changes = line.board_changes + changes
        by_referee = line.seat is None and line.by is None
        if not (line.undoes or by_referee or line.seat in computers):
            break
    return changes


def feed(lines: Sequence[Line]) -> tuple[FeedLine, ...]:
    undone = {line.undoes for line in lines}
    return tuple(FeedLine(line, line in undone) for line in lines)


def circumstances(live: LiveTable, table: Table, now: int) -> Circumstances:
    since = table.timeline.standing.held_since if table.timeline else None
    return Circumstances(
        present=live.presence.devices.intersection(seat.device for seat in table.seats),
        idle=since is not None and now - since >= IDLE_MILLISECONDS,
        host_away=table.timeline is None and live.host_away,
        arrival=None if table.timeline else _arrival(live, table, now),
        long_wait=until_long_wait(table, now) <= 0,
    )


def until_long_wait(table: Table, now: int) -> float:
    """The milliseconds until the others are offered to act for the player whom the table waits for."""
    since = table.timeline.prompt_at if table.timeline and not table.timeline.standing.over else None
    return math.inf if since is None else since + LONG_WAIT_MILLISECONDS - now


def _arrival(live: LiveTable, table: Table, now: int) -> Arrival:
    if live.guest_came or any(seat.device not in (None, table.host) for seat in table.seats):
        return "arrived"
    needs_nobody = len(table.seats) >= table.game.player_counts[0] and not any(s.invite for s in table.seats)
    return "overdue" if now - table.created_at >= FIRST_PHONE_MILLISECONDS and not needs_nobody else None
