"""A table's waiting requests and moved seats, in the form that its row holds them."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import TypeAdapter

from companion.games.parsing import Model
from companion.games.protocol import Game
from companion.tables.actions import TakeSeat, read_action
from companion.tables.table import Handover, Request, Seat


class _Stored(Model):
    """It has a `name` if it asks for a seat, and otherwise an `action`."""

    number: int
    name: str | None = None
    ayes: tuple[str, ...] = ()
    trusted: Literal["host", "owner"] | None = None
    holds_at: int | None = None
    action: dict[str, Any] | None = None
    seat: int | None = None
    prompt: int = 0
    device: str | None = None  # format 1 stored none of these three with an action
    on_behalf_of: int | None = None
    lapses_on_change: bool = False


_REQUESTS = TypeAdapter(list[_Stored])
_HANDOVERS = TypeAdapter(tuple[Handover, ...])


def dump_request(request: Request) -> dict[str, Any]:
    fields = request._asdict()
    approvals = fields.pop("approvals")
    if name := request.wanted_name:
        return {
            "number": request.number,
            "name": name,
            "device": request.device,
            "ayes": approvals,
            "trusted": request.trusted,
        }
    return fields | {"action": request.action.dump()}


def load_requests(stored: object, game: Game[Any, Any], seats: Sequence[Seat]) -> tuple[Request, ...]:
    return tuple(
        Request(
            each.number,
            each.device or seats[each.seat or 0].device or "",
            TakeSeat(name=each.name) if each.name else read_action(game, each.action or {}),
            each.seat,
            each.prompt,
            each.on_behalf_of,
            each.ayes,
            each.trusted,
            each.holds_at,
            each.lapses_on_change,
        )
        for each in _REQUESTS.validate_python(stored)
    )


def load_handovers(stored: object) -> tuple[Handover, ...]:
    return _HANDOVERS.validate_python(stored)
