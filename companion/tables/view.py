"""What one device sees of a table. Templates and JSON get this, never the table itself."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from companion.games.entries import Event
from companion.games.parsing import Model
from companion.games.protocol import Standing
from companion.tables import gate, rejoining
from companion.tables.table import Table
from companion.tables.timeline import Line, Timeline

FEED_LENGTH = 10
IDLE_MILLISECONDS = 30_000


class SeatView(NamedTuple):
    seat: int
    name: str
    away: bool
    claimed: bool
    new_phone: bool


class ProposalView(NamedTuple):
    number: int
    seat: int
    type: str
    event: Event | None
    undoes: Line | None


class ClaimView(NamedTuple):
    number: int
    seat: int
    yours: bool
    may_approve: bool
    ayes_missing: int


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
    signed_out: bool
    claims: tuple[ClaimView, ...]
    photos: tuple[tuple[int, int], ...]
    address: str | None
    rematch: str | None
    # The rest is empty in the lobby.
    prompt: int = 0
    standing: Standing | None = None
    play: Any = None
    feed: tuple[FeedLine, ...] = ()
    overrulings: tuple[FeedLine, ...] = ()
    proposals: tuple[ProposalView, ...] = ()
    undo: UndoOffer | None = None
    idle: bool = False

    @property
    def waited_for(self) -> bool:
        return self.standing is not None and self.you in self.standing.waiting


def view_of(
    table: Table, device: str, seat: int | None, present: frozenset[str] = frozenset(), *, idle: bool = False
) -> TableView:
    assert seat is None or table.seats[seat].device == device
    yours = table.seats_of(device)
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
                number, s.name, s.device not in present, s.device is not None, s.former_device is not None
            )
            for number, s in enumerate(table.seats)
        ),
        you=seat,
        yours=yours,
        host=device == table.host,
        signed_out=not yours and any(each.former_device == device for each in table.seats),
        claims=tuple(
            ClaimView(
                each.number,
                table.names.index(each.name),
                each.device == device,
                rejoining.may_approve(table, each, device),
                rejoining.ayes_missing(table, each),
            )
            for each in table.claims
        ),
        photos=tuple(table.photos.items()),
        address=table.address,
        rematch=table.rematch,
        **(_in_game(table, table.timeline, device, seat) if table.timeline else {}),
        idle=idle,
    )


def _in_game(table: Table, timeline: Timeline, device: str, seat: int | None) -> dict[str, Any]:
    step = None if table.rematch else timeline.last_step
    at_once = step is not None and gate.undoes_at_once(step, seat, is_host=device == table.host)
    overrulings = [line for line in timeline.lines if line.overrules] if timeline.standing.public else []
    return {
        "prompt": timeline.prompt,
        "standing": timeline.standing,
        "play": table.game.view(timeline.state, seat, timeline.remarks),
        "feed": feed(timeline.lines.latest(FEED_LENGTH)),
        "overrulings": feed(overrulings),
        "proposals": tuple(
            ProposalView(
                p.number, p.seat, p.action.type, gate.preview(timeline, p), step.line if step else None
            )
            for p in table.proposals
        ),
        "undo": UndoOffer(step.line, at_once) if step and (at_once or seat is not None) else None,
    }


def feed(lines: Sequence[Line]) -> tuple[FeedLine, ...]:
    undone = {line.undoes for line in lines}
    return tuple(FeedLine(line, line in undone) for line in lines)


def is_idle(table: Table, now: int) -> bool:
    since = table.timeline.standing.held_since if table.timeline else None
    return since is not None and now - since >= IDLE_MILLISECONDS
