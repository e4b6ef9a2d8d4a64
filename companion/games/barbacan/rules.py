"""The lot, placing, moving, winning, and the vote on playing on."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from companion.games.barbacan import events
from companion.games.barbacan.actions import Move, Place, PlaceRest, Vote
from companion.games.barbacan.movement import free_starts, legal_moves, step_refusal
from companion.games.barbacan.refusals import (
    MustLeaveSquare,
    NotAStart,
    NotYourStone,
    NoVote,
    PointTaken,
    WrongStage,
)
from companion.games.barbacan.state import Phase, State, Stone
from companion.games.entries import Action, End, Entry, LastLap, Leave, Lot, MoreTime, Return, SkipTurn
from companion.games.events import Begins, EndedEarly, LastLapBegun, Left, Returned, TimeAdded, TurnSkipped
from companion.games.last_lap import completes_lap, last_in_lap
from companion.games.leaving import leaver, returner
from companion.games.refusals import GameOver, LotDue, NoLotDue, NotInTheLot, NotYourTurn

PLACES = 3


def apply(state: State, entry: Entry) -> State:
    if state.phase == "over":
        raise GameOver()
    if state.first is None and not isinstance(entry.action, Lot):
        raise LotDue()
    return RULES[type(entry.action)](replace(state, events=()), entry, entry.action)


def _lot(state: State, entry: Entry, action: Lot) -> State:
    if state.first is not None:
        raise NoLotDue()
    if action.first not in state.remaining:
        raise NotInTheLot()
    return _hand_on(replace(state, first=action.first).announce(Begins(seat=action.first)), action.first)


def _on_turn(state: State, seat: int, phase: Phase) -> None:
    if state.phase != phase or state.turn is None:
        raise WrongStage(phase=state.phase)
    if seat != state.turn:
        raise NotYourTurn(name=state.names[state.turn])


def _place(state: State, entry: Entry, action: Place) -> State:
    _on_turn(state, entry.actor, "place")
    if state.point(action.point).kind != "start":
        raise NotAStart()
    if action.point in state.stones:
        raise PointTaken()
    stones = {**state.stones, action.point: Stone(len(state.stones), entry.actor)}
    state = replace(state, stones=stones, last_move=(None, action.point))
    return _hand_on(state.announce(events.Placed(seat=entry.actor, point=action.point)), entry.actor + 1)


def _place_rest(state: State, entry: Entry, action: PlaceRest) -> State:
    if state.phase != "place":
        raise WrongStage(phase=state.phase)
    while state.phase == "place":
        state = _place(state, replace(entry, seat=state.turn), Place(point=free_starts(state)[0]))
    skipped = (each for each in state.events if not isinstance(each, events.Placed))
    return replace(state, events=(events.RestPlaced(), *skipped), last_move=None)


def _move(state: State, entry: Entry, action: Move) -> State:
    seat = entry.actor
    _on_turn(state, seat, "move")
    here, there = state.point(action.origin), state.point(action.to)
    if here.id not in state.points_of(seat):
        raise NotYourStone()
    if refusal := step_refusal(state, here.id, there.id):
        raise refusal()
    if here.id not in legal_moves(state, seat):
        raise MustLeaveSquare(limit=state.square_limit)
    stones = dict(state.stones)
    moved = stones.pop(here.id)
    for name, stone in stones.items():
        if stone.seat == seat and state.board.points[name].kind == "square":
            stones[name] = stone._replace(stood=stone.stood + 1)
    stones[there.id] = moved._replace(barred=moved.barred or here.kind == "square", stood=0)
    state = replace(state, stones=stones, last_move=(here.id, there.id))
    state = state.announce(
        events.Moved(seat=seat, origin=here.id, to=there.id, entered=there.kind == "square")
    )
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
    state = replace(state, turns_begun=state.turns_begun + 1)
    if state.phase == "place":
        for player in state.remaining_from(seat):
            if len(state.points_of(player)) < state.stones_each:
                return replace(state, turn=player)
        assert state.first is not None
        seat = state.first
        state = replace(state, phase="move")
    for player in state.remaining_from(seat):
        if legal_moves(state, player):
            return replace(state, turn=player)
        state = state.announce(events.CannotMove(seat=player))
    return _rank(state)


def _win(state: State, seat: int) -> State:
    state = replace(state, winners=(*state.winners, seat), turn=None, votes={})
    state = replace(state, uncredited=state.uncredited | (state.away & {seat}))
    won = events.WonForNobody if seat in state.away else events.Won
    state = state.announce(won(seat=seat, place=len(state.winners)))
    worth_a_vote = len(state.remaining) >= 2 and state.voters and len(state.winners) < PLACES
    worth_a_vote = worth_a_vote and not _ends_last_lap(state, seat, state.remaining_from(seat)[0])
    return replace(state, phase="vote" if worth_a_vote else "over")


def _vote(state: State, entry: Entry, action: Vote) -> State:
    if state.phase != "vote":
        raise WrongStage(phase=state.phase)
    if entry.actor not in state.voters or entry.actor in state.votes:
        raise NoVote()
    state = replace(state, votes={**state.votes, entry.actor: action.go_on})
    return _count_votes(state.announce(events.Voted(seat=entry.actor, go_on=action.go_on)))


def _count_votes(state: State) -> State:
    if state.phase != "vote":
        return state
    votes = [state.votes.get(seat) for seat in state.voters]
    if 2 * votes.count(True) > len(votes):
        stones = {name: stone for name, stone in state.stones.items() if stone.seat not in state.winners}
        state = replace(state, phase="move", stones=stones, last_move=None).announce(events.PlayGoesOn())
        return _hand_on(state, state.winners[-1] + 1)
    if 2 * votes.count(False) >= len(votes):
        return replace(state, phase="over")
    return state


def _leave(state: State, entry: Entry, action: Leave) -> State:
    seat = leaver(entry, action, state.names, state.away)
    return _count_votes(replace(state, away=state.away | {seat}).announce(Left(seat=seat)))


def _return(state: State, entry: Entry, action: Return) -> State:
    seat = returner(entry, state.away)
    return _count_votes(replace(state, away=state.away - {seat}).announce(Returned(seat=seat)))


def _skip_turn(state: State, entry: Entry, action: SkipTurn) -> State:
    if state.turn is None:
        raise WrongStage(phase=state.phase)
    return _hand_on(state.announce(TurnSkipped(seat=state.turn)), state.turn + 1)


def _last_lap(state: State, entry: Entry, action: LastLap) -> State:
    last = last_in_lap(state.remaining, state.first, len(state.names))
    return replace(state, timing=state.timing.with_last_lap()).announce(LastLapBegun(seat=last))


def _more_time(state: State, entry: Entry, action: MoreTime) -> State:
    return replace(state, timing=state.timing.with_more_time()).announce(TimeAdded())


def _end(state: State, entry: Entry, action: End) -> State:
    return _rank(state.announce(EndedEarly()))


def _rank(state: State) -> State:
    return replace(state, phase="over", turn=None, ranking=state.places)


RULES: dict[type[Action], Callable[[State, Entry, Any], State]] = {
    Lot: _lot,
    Place: _place,
    PlaceRest: _place_rest,
    Move: _move,
    Vote: _vote,
    SkipTurn: _skip_turn,
    End: _end,
    LastLap: _last_lap,
    MoreTime: _more_time,
    Leave: _leave,
    Return: _return,
}
