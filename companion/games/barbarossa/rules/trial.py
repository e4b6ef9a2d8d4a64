"""The finale's votes: whether a sculptor has fibbed, and which sculpture is best. They change no score."""

from collections.abc import Set
from typing import Literal, NamedTuple

from companion.games.barbarossa.clues import Ballot
from companion.games.barbarossa.rules.action import BarbarossaAction, ObjectNumber
from companion.games.barbarossa.state import Sculpture, State
from companion.games.entries import Entry, OpenToGuests
from companion.games.refusals import Illegal


class Vote(BarbarossaAction):
    type = "vote"
    object: ObjectNumber
    fair: bool
    entry: int | None = None

    def apply(self, state: State, entry: Entry) -> State:
        label, votes = _of_another(state, self.object, entry.seat).label, state.votes
        if self.entry is not None and self.entry not in state.statements(label):
            raise Illegal("nothing_to_flag")
        earlier = votes.ballots.get((self.object, entry.actor), Ballot(fair=True))
        ballot = Ballot(self.fair, None if self.fair else self.entry or earlier.entry)
        votes = votes._replace(ballots={**votes.ballots, (self.object, entry.actor): ballot})
        if not self.fair or trial(state, self.object):
            votes = votes._replace(objected_to=votes.objected_to | {self.object})
        return state._replace(votes=votes)


class Favourite(OpenToGuests, BarbarossaAction):
    type = "favourite"
    object: ObjectNumber

    def apply(self, state: State, entry: Entry) -> State:
        _of_another(state, self.object, entry.seat)
        picks = {**state.votes.favourites, self.guest or entry.actor: self.object}
        return state._replace(votes=state.votes._replace(favourites=picks))


def _of_another(state: State, number: int, seat: int | None) -> Sculpture:
    if not state.revealed:
        raise Illegal("not_revealed")
    sculpture = state.sculpture(number)
    if sculpture.label.owner == seat:
        raise Illegal("own_sculpture")
    if not sculpture.word:
        raise Illegal("never_sealed")
    return sculpture


class Trial(NamedTuple):
    fair: tuple[int, ...]
    fibbed: tuple[int, ...]
    jury: frozenset[int]  # all who are there but the sculptor. The rules do not know which are computers.
    called: bool  # someone has asked for the verdict

    def outcome(self, computers: Set[int]) -> Literal["fair", "fibbed"]:
        enough = min(2, len(self.jury - computers))
        return "fibbed" if len(self.fibbed) > len(self.fair) and len(self.fibbed) >= enough else "fair"

    def is_open(self, computers: Set[int]) -> bool:
        """The sculptor gets a hearing, even where the objection is the only vote that there can be."""
        cast = len(self.fair) + len(self.fibbed)
        return not self.called and cast < max(2, len(self.jury - computers))


def trial(state: State, number: int) -> Trial | None:
    """None without an objection. A flag is one, until its player votes."""
    label, flags = state.sculpture(number).label, state.remarks.flags
    flagged = {seat for each in state.statements(label) for seat in flags.get(each, ())} if flags else set()
    is_fair = dict.fromkeys(flagged - {label.owner}, False)
    if not is_fair and number not in state.votes.objected_to:
        return None
    is_fair |= {seat: each.fair for (about, seat), each in state.votes.ballots.items() if about == number}
    return Trial(
        tuple(sorted(seat for seat, fair in is_fair.items() if fair)),
        tuple(sorted(seat for seat, fair in is_fair.items() if not fair)),
        frozenset(range(len(state.players))).difference(state.away, {label.owner}).union(is_fair),
        number in state.votes.decided,
    )
