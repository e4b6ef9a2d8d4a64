"""A table's waiting requests and moved seats, in the form that its row holds them."""

from collections.abc import Sequence
from typing import Any

from pydantic import Field, TypeAdapter

from companion.games.parsing import Model
from companion.games.protocol import Game
from companion.tables.play.actions import read_action
from companion.tables.table import Handover, Proposal, Seat, SeatClaim, Table


class _StoredProposal(Model):
    number: int
    seat: int | None
    action: dict[str, Any]
    prompt: int
    device: str | None = None  # format 1 has none of these three
    on_behalf_of: int | None = None
    lapses_on_change: bool = False

    def load(self, game: Game[Any, Any], seats: Sequence[Seat]) -> Proposal:
        device = self.device or seats[self.seat or 0].device or ""
        action = read_action(game, self.action)
        return Proposal(
            self.number, device, self.seat, action, self.prompt, self.on_behalf_of, self.lapses_on_change
        )


class _StoredClaim(Model):
    number: int
    name: str
    device: str
    approvals: tuple[str, ...] = Field(alias="ayes")

    def load(self) -> SeatClaim:
        return SeatClaim(self.number, self.name, self.device, self.approvals)


_REQUESTS = TypeAdapter(list[_StoredProposal | _StoredClaim])
_HANDOVERS = TypeAdapter(tuple[Handover, ...])


def dump_requests(table: Table) -> list[dict[str, Any]]:
    proposals = (
        _StoredProposal.model_validate(each._asdict() | {"action": each.action.dump()})
        for each in table.proposals
    )
    claims = (
        _StoredClaim(number=each.number, name=each.name, device=each.device, ayes=each.approvals)
        for each in table.claims
    )
    return [each.model_dump(by_alias=True) for each in (*proposals, *claims)]


def load_requests(
    stored: object, game: Game[Any, Any], seats: Sequence[Seat]
) -> tuple[tuple[Proposal, ...], tuple[SeatClaim, ...]]:
    requests = _REQUESTS.validate_python(stored)
    return (
        tuple(each.load(game, seats) for each in requests if isinstance(each, _StoredProposal)),
        tuple(each.load() for each in requests if isinstance(each, _StoredClaim)),
    )


def load_handovers(stored: object) -> tuple[Handover, ...]:
    return _HANDOVERS.validate_python(stored)
