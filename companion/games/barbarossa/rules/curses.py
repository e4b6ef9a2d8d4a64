"""Curse tokens: the queue of those who want to curse, spending a token, and the refill.

The first in the queue "has the floor": the turn waits until that player is done.
"""

from companion.games.barbarossa.rules import guards
from companion.games.barbarossa.rules.action import BarbarossaAction
from companion.games.barbarossa.state import CURSE_TOKENS, Curser, State
from companion.games.entries import Entry
from companion.games.refusals import Illegal

TOKENS_BEFORE_REFILL = 5


def curse_refusal(state: State, seat: int) -> str | None:
    """The code of the refusal that a curse would meet in a running game."""
    if seat not in state.playing:
        return "sitting_out"
    if state.place_in_queue(seat):
        return "already_cursing"
    if state.phase == "round2" and (seat != state.turn or state.guess):
        return "no_curse_in_round2"
    if not state.players[seat].curses:
        return "no_curse_token"
    if not state.open_to(seat):
        return "nothing_open"
    return None


def token_after_next(state: State, seat: int) -> bool:
    """Whether this player would still hold a token after spending one, counting the refill."""
    player = state.players[seat]
    return player.curses > 1 or (not player.refilled and state.tokens_used + 1 >= TOKENS_BEFORE_REFILL)


def may_tie(state: State, seat: int) -> bool:
    curser = state.place_in_queue(seat)
    return (
        curser is not None and seat != state.curser and not curser.rolled_off and not state.cursers[0].spent
    )


class Curse(BarbarossaAction):
    type = "curse"
    with_turns = True

    def apply(self, state: State, entry: Entry) -> State:
        guards.in_play(state)
        if refusal := curse_refusal(state, entry.actor):
            raise Illegal(refusal)
        state = state.announce("queued" if state.cursers else "cursed", entry.actor)
        return state._replace(words_locked=True, cursers=(*state.cursers, Curser(entry.actor, entry.number)))


class Withdraw(BarbarossaAction):
    type = "withdraw"
    in_the_open = True
    with_turns = True

    def apply(self, state: State, entry: Entry) -> State:
        guards.in_play(state)
        if not state.place_in_queue(entry.actor):
            raise Illegal("not_cursing")
        if state.curser == entry.actor:
            guards.no_verdict_due(state)
        return release(state, entry.actor).announce("withdrew", entry.actor)

    def decisions(self, state: State, entry: Entry) -> tuple[str, ...]:
        return (f"curse {entry.seat}",)


class Tie(BarbarossaAction):
    type = "tie"
    settles = ("floor",)
    with_turns = True

    def apply(self, state: State, entry: Entry) -> State:
        guards.in_play(state)
        if not may_tie(state, entry.actor):
            raise Illegal("no_tie")
        holder = state.cursers[0].seat
        return state._replace(roll_off=(holder, entry.actor)).announce("tied", entry.actor, other=holder)


def give_floor(state: State, winner: int) -> State:
    """Settle a roll-off. It counts for both cursers, so that its loser cannot call for another."""
    cursers = [
        each._replace(rolled_off=True) if each.seat in state.roll_off else each for each in state.cursers
    ]
    return state._replace(cursers=tuple(sorted(cursers, key=lambda curser: curser.seat != winner)))


def release(state: State, seat: int) -> State:
    return state._replace(cursers=tuple(curser for curser in state.cursers if curser.seat != seat))


def charge(state: State, entry: Entry, *, cursed: bool) -> State:
    """What a letter or a guess costs."""
    if cursed:
        state = spend_token(state, entry.actor)
    elif not state.settings.turns:
        state = state._replace(without_token=state.without_token.insert(entry.number, entry.actor))
    return state._replace(words_locked=True)


def spend_token(state: State, spender: int) -> State:
    held = state.players[spender].curses
    if not held:
        raise Illegal("no_curse_token")
    cursers = tuple(each._replace(spent=each.spent + (each.seat == spender)) for each in state.cursers)
    state = state._replace(cursers=cursers, tokens_used=state.tokens_used + 1)
    state = state.with_player(spender, curses=held - 1)
    if state.tokens_used >= TOKENS_BEFORE_REFILL:
        for seat, player in enumerate(state.players):
            if not player.curses and not player.refilled:
                state = state.with_player(seat, curses=CURSE_TOKENS, refilled=True).announce("refilled", seat)
    return state


def drop_those_who_cannot(state: State) -> State:
    """A curser needs a token and an open object, unless its guess awaits a verdict."""
    for curser in state.cursers:
        awaits_verdict = state.guess is not None and state.guess.seat == curser.seat
        if not awaits_verdict and not (state.players[curser.seat].curses and state.open_to(curser.seat)):
            state = release(state, curser.seat)
    return state
