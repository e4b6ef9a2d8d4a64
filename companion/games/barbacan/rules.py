"""The lot, placing, moving, winning, and the vote on playing on."""

from pydantic import Field

from companion.games import entries
from companion.games.barbacan.board import PointId
from companion.games.barbacan.movement import free_starts, legal_moves, step_refusal
from companion.games.barbacan.state import Phase, State, Stone
from companion.games.entries import Action, Entry, Event
from companion.games.last_lap import completes_lap, last_in_lap
from companion.games.leaving import leaver, returner
from companion.games.refusals import Illegal

PLACES = 3


class BarbacanAction(Action):
    """Every direct subclass is one of the game's actions."""


def apply(state: State, entry: Entry) -> State:
    if state.phase == "over":
        raise Illegal("game_over")
    if state.first is None and not isinstance(entry.action, Lot):
        raise Illegal("lot_due")
    after: State = entry.action.apply(state, entry)
    return after


class Lot(entries.Lot, BarbacanAction):
    def apply(self, state: State, entry: Entry) -> State:
        if state.first is not None:
            raise Illegal("no_lot_due")
        if self.first not in state.remaining:
            raise Illegal("not_in_the_lot")
        return _hand_on(state._replace(first=self.first).announce("begins", self.first), self.first)


def _on_turn(state: State, seat: int, phase: Phase) -> None:
    if state.phase != phase or state.turn is None:
        raise Illegal("wrong_stage", phase=state.phase)
    if seat != state.turn:
        raise Illegal("not_your_turn", name=state.names[state.turn])


class Place(BarbacanAction):
    type = "place"
    settles = ("turn",)
    point: PointId

    def apply(self, state: State, entry: Entry) -> State:
        _on_turn(state, entry.actor, "place")
        if state.point(self.point).kind != "start":
            raise Illegal("not_a_start")
        if self.point in state.stones:
            raise Illegal("point_taken")
        stones = {**state.stones, self.point: Stone(len(state.stones), entry.actor)}
        state = state._replace(stones=stones, last_move=(None, self.point))
        return _hand_on(state.announce("placed", entry.actor, point=self.point), entry.actor + 1)


class PlaceRest(BarbacanAction):
    """Everyone's remaining stones go, in turn, on the next free starting points."""

    type = "place_rest"
    keeps_moving = True
    correction = True
    asking_is_agreeing = True

    def apply(self, state: State, entry: Entry) -> State:
        if state.phase != "place":
            raise Illegal("wrong_stage", phase=state.phase)
        while state.phase == "place":
            state = Place(point=free_starts(state)[0]).apply(state, entry._replace(seat=state.turn))
        skipped = (each for each in state.events if each.kind != "placed")
        return state._replace(events=(Event("rest_placed"), *skipped), last_move=None)


class Move(BarbacanAction):
    type = "move"
    settles = ("turn",)
    origin: PointId = Field(alias="from")
    to: PointId

    def apply(self, state: State, entry: Entry) -> State:
        seat = entry.actor
        _on_turn(state, seat, "move")
        here, there = state.point(self.origin), state.point(self.to)
        if here.id not in state.points_of(seat):
            raise Illegal("not_your_stone")
        if refusal := step_refusal(state, here.id, there.id):
            raise Illegal(refusal)
        if here.id not in legal_moves(state, seat):
            raise Illegal("must_leave_square", limit=state.square_limit)
        stones = dict(state.stones)
        moved = stones.pop(here.id)
        for name, stone in stones.items():
            if stone.seat == seat and state.board.points[name].kind == "square":
                stones[name] = stone._replace(stood=stone.stood + 1)
        stones[there.id] = moved._replace(barred=moved.barred or here.kind == "square", stood=0)
        state = state._replace(stones=stones, last_move=(here.id, there.id))
        state = state.announce("moved", seat, origin=here.id, to=there.id, entered=there.kind == "square")
        return _win(state, seat) if state.inside(seat) == state.stones_each else _hand_on(state, seat + 1)


def _hand_on(state: State, seat: int) -> State:
    following = _next_turn(state, seat)
    return _rank(following) if _ends_last_lap(state, seat - 1, following.turn) else following


def _ends_last_lap(state: State, mover: int, following: int | None) -> bool:
    if not state.timing.last_lap or following is None or state.first is None:
        return False
    return completes_lap(mover, following, state.first, len(state.names))


def _next_turn(state: State, seat: int) -> State:
    """Give the turn to the first player, from this seat on, who has something to play."""
    state = state._replace(turns_begun=state.turns_begun + 1)
    if state.phase == "place":
        for player in state.remaining_from(seat):
            if len(state.points_of(player)) < state.stones_each:
                return state._replace(turn=player)
        assert state.first is not None
        seat = state.first
        state = state._replace(phase="move")
    for player in state.remaining_from(seat):
        if legal_moves(state, player):
            return state._replace(turn=player)
        state = state.announce("cannot_move", player)
    return _rank(state)


def _win(state: State, seat: int) -> State:
    state = state._replace(winners=(*state.winners, seat), turn=None, votes={})
    state = state._replace(uncredited=state.uncredited | (state.away & {seat}))
    state = state.announce("won_for_nobody" if seat in state.away else "won", seat, place=len(state.winners))
    worth_a_vote = len(state.remaining) >= 2 and state.voters and len(state.winners) < PLACES
    worth_a_vote = worth_a_vote and not _ends_last_lap(state, seat, state.remaining_from(seat)[0])
    return state._replace(phase="vote" if worth_a_vote else "over")


class Vote(BarbacanAction):
    type = "vote"
    settles = ("vote",)
    go_on: bool

    def apply(self, state: State, entry: Entry) -> State:
        if state.phase != "vote":
            raise Illegal("wrong_stage", phase=state.phase)
        if entry.actor not in state.voters or entry.actor in state.votes:
            raise Illegal("no_vote")
        state = state._replace(votes={**state.votes, entry.actor: self.go_on})
        return _count_votes(state.announce("voted", entry.actor, go_on=self.go_on))


def _count_votes(state: State) -> State:
    if state.phase != "vote":
        return state
    votes = [state.votes.get(seat) for seat in state.voters]
    if 2 * votes.count(True) > len(votes):
        stones = {name: stone for name, stone in state.stones.items() if stone.seat not in state.winners}
        state = state._replace(phase="move", stones=stones, last_move=None).announce("play_goes_on")
        return _hand_on(state, state.winners[-1] + 1)
    if 2 * votes.count(False) >= len(votes):
        return state._replace(phase="over")
    return state


class Leave(entries.Leave, BarbacanAction):
    def apply(self, state: State, entry: Entry) -> State:
        seat = leaver(entry, self, state.names, state.away)
        return _count_votes(state._replace(away=state.away | {seat}).announce("left", seat))


class Return(entries.Return, BarbacanAction):
    def apply(self, state: State, entry: Entry) -> State:
        seat = returner(entry, state.away)
        return _count_votes(state._replace(away=state.away - {seat}).announce("returned", seat))


class SkipTurn(entries.SkipTurn, BarbacanAction):
    def apply(self, state: State, entry: Entry) -> State:
        if state.turn is None:
            raise Illegal("wrong_stage", phase=state.phase)
        return _hand_on(state.announce("turn_skipped", state.turn), state.turn + 1)


class LastLap(entries.LastLap, BarbacanAction):
    def apply(self, state: State, entry: Entry) -> State:
        last = last_in_lap(state.remaining, state.first, len(state.names))
        return state._replace(timing=state.timing.with_last_lap()).announce("last_lap", last)


class MoreTime(entries.MoreTime, BarbacanAction):
    def apply(self, state: State, entry: Entry) -> State:
        return state._replace(timing=state.timing.with_more_time()).announce("more_time")


class End(entries.End, BarbacanAction):
    def apply(self, state: State, entry: Entry) -> State:
        return _rank(state.announce("ended_early"))


def _rank(state: State) -> State:
    return state._replace(phase="over", turn=None, ranking=state.places)
