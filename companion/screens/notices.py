"""What the table must hear of whatever the game: requests, moved seats, a rematch, passing a device on."""

from typing import Literal, NamedTuple

from companion.games.entries import End
from companion.screens.buttons import ButtonValue, sends
from companion.screens.common import Feed
from companion.screens.forms import Decision
from companion.screens.page_view import PageView, Tab
from companion.screens.seats import take
from companion.screens.section import Section, empty
from companion.tables.table import FailedRequest
from companion.tables.view import ClaimView, FeedLine, HandoverView, ProposalView, TableView

ClaimWait = Literal["you", "pin", "old_phone", "private_window", "laptop", "any_player"]


class ProposalNotice(NamedTuple):
    proposal: ProposalView
    approvers: tuple[int, ...]
    needs_other_device: bool
    may_decline: bool

    @property
    def warns_of_end(self) -> bool:
        return self.proposal.ends_game and self.proposal.type != End.type

    def yes(self, seat: int) -> ButtonValue:
        return sends(Decision(request=self.proposal.number, approve=True, seat=seat))

    @property
    def no(self) -> ButtonValue:
        return sends(Decision(request=self.proposal.number, approve=False))


class ClaimNotice(NamedTuple):
    claim: ClaimView
    waits_for: ClaimWait
    may_decline: bool

    def answer(self, approve: bool) -> ButtonValue:
        return sends(Decision(request=self.claim.number, approve=approve))


class Notices(NamedTuple):
    tab: Tab
    names: tuple[str, ...]
    shared_device: bool
    proposals: tuple[ProposalNotice, ...]
    claims: tuple[ClaimNotice, ...]
    failed_request: FailedRequest | None
    seats_lost: tuple[HandoverView, ...]
    signed_out: bool
    may_dismiss: bool
    rematch: str | None
    follows_rematch: bool

    @property
    def claims_by_seat(self) -> list[list[ClaimNotice]]:
        """Several claims for one seat are rivals, and share a notice. A device's own claim stands apart."""
        groups: dict[tuple[int, bool], list[ClaimNotice]] = {}
        for each in self.claims:
            groups.setdefault((each.claim.seat, each.claim.yours), []).append(each)
        return list(groups.values())


class Unclaimed(NamedTuple):
    tab: Tab
    seats: tuple[tuple[str, ButtonValue], ...]


class Passing(NamedTuple):
    tab: Tab
    names: tuple[str, ...]
    others: tuple[int, ...]
    awaited: tuple[int, ...]
    pin: Literal["set", "change"] | None


def notices(view: PageView) -> Section:
    table = view.table
    belongs = bool(table.yours) or table.host
    claims = [each for each in table.claims if each.yours or belongs or view.tab.as_screen]
    if not (table.proposals or claims or table.failed_request or table.seats_lost or table.rematch):
        return empty("notices")
    model = Notices(
        view.tab,
        table.names,
        shared_device=len(table.yours) > 1,
        proposals=tuple(_proposal(table, each) for each in table.proposals),
        claims=tuple(
            ClaimNotice(each, _claim_waits_for(table, each), each.yours or belongs)
            for each in sorted(claims, key=lambda claim: not claim.yours)
        ),
        failed_request=table.failed_request,
        seats_lost=table.seats_lost,
        signed_out=table.signed_out,
        may_dismiss=belongs,
        rematch=table.rematch,
        follows_rematch=table.you is None,
    )
    return Section("notices", "table/notices.html", model)


def _proposal(table: TableView, proposal: ProposalView) -> ProposalNotice:
    return ProposalNotice(
        proposal,
        approvers=() if table.you is None else proposal.seconds,
        needs_other_device=proposal.yours and 1 < len(table.yours) < len(table.seats),
        may_decline=table.you is not None or proposal.yours,
    )


def _claim_waits_for(table: TableView, claim: ClaimView) -> ClaimWait:
    if claim.may_approve:
        return "you"
    if claim.locked_here and not claim.yours:
        return "pin"
    if claim.holder_present:
        return "old_phone"
    if claim.yours and table.owner:
        return "private_window"
    return "laptop" if table.has_secrets else "any_player"


def unclaimed(view: PageView) -> Section:
    """The seats that the host named and nobody took, which the host's device can play."""
    seats = tuple((each.name, value) for each in view.table.seats if (value := take(each)))
    if not seats or not view.table.standing or view.table.standing.over:
        return empty("unclaimed")
    return Section("unclaimed", "table/unclaimed.html", Unclaimed(view.tab, seats))


def just_moved(view: PageView) -> Section:
    table = view.table
    if table.you is None or table.seats_lost or not table.just_moved:
        return empty("just-moved")
    lines = tuple(FeedLine(line, undone=False) for line in table.just_moved)
    return Section("just-moved", "table/just_moved.html", Feed(table.names, lines))


def passing(view: PageView) -> Section:
    table, shown = view.table, view.tab.seat
    if not (table.standing and table.has_secrets and shown is not None and len(table.yours) > 1):
        return empty("pass")
    model = Passing(
        view.tab,
        table.names,
        others=tuple(seat for seat in table.yours if seat != shown),
        awaited=() if table.waited_for or table.cover else table.waiting,
        pin=None if table.cover else "change" if table.has_pin else "set",
    )
    return Section("pass", "table/passing.html", model)
