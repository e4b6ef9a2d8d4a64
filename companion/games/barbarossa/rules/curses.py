"""Curse tokens: the queue of those who want to curse, spending a token, and the refill.

The first in the queue "has the floor": the turn waits until that player is done.
"""

from dataclasses import replace

from companion.games.barbarossa import events
from companion.games.barbarossa.actions import CURSE_TOKENS, Curse, Tie, Withdraw
from companion.games.barbarossa.refusals import (
    AlreadyCursing,
    NoCurseInRound2,
    NoCurseToken,
    NotCursing,
    NothingOpen,
    NoTie,
    SittingOut,
)
from companion.games.barbarossa.rules import guards
from companion.games.barbarossa.state import Claim, State
from companion.games.entries import Entry
from companion.games.refusals import Illegal

TOKENS_BEFORE_REFILL = 5


def curse_refusal(state: State, seat: int) -> type[Illegal] | None:
    """The refusal that a curse would meet in a running game."""
    if seat not in state.playing:
        return SittingOut
    if state.claim_of(seat):
        return AlreadyCursing
    if state.phase == "round2" and (seat != state.turn or state.guess):
        return NoCurseInRound2
    if not state.players[seat].curses:
        return NoCurseToken
    if not state.open_to(seat):
        return NothingOpen
    return None


def token_after_next(state: State, seat: int) -> bool:
    """Whether this player would still hold a token after spending one, counting the refill."""
    player = state.players[seat]
    return player.curses > 1 or (not player.refilled and state.tokens_used + 1 >= TOKENS_BEFORE_REFILL)


def may_tie(state: State, seat: int) -> bool:
    claim = state.claim_of(seat)
    return claim is not None and seat != state.curser and not claim.rolled_off and not state.claims[0].spent


def curse(state: State, entry: Entry, action: Curse) -> State:
    guards.in_play(state)
    if refusal := curse_refusal(state, entry.actor):
        raise refusal()
    state = state.announce((events.Queued if state.claims else events.Cursed)(seat=entry.actor))
    return replace(state, words_locked=True, claims=(*state.claims, Claim(entry.actor, entry.number)))


def withdraw(state: State, entry: Entry, action: Withdraw) -> State:
    guards.in_play(state)
    if not state.claim_of(entry.actor):
        raise NotCursing()
    if state.curser == entry.actor:
        guards.no_verdict_due(state)
    return release(state, entry.actor).announce(events.Withdrew(seat=entry.actor))


def tie(state: State, entry: Entry, action: Tie) -> State:
    guards.in_play(state)
    if not may_tie(state, entry.actor):
        raise NoTie()
    holder = state.claims[0].seat
    return replace(state, roll_off=(holder, entry.actor)).announce(
        events.Tied(seat=entry.actor, other=holder)
    )


def give_floor(state: State, winner: int) -> State:
    """Settle a roll-off. It counts for both claims, so that its loser cannot call for another."""
    claims = [
        each._replace(rolled_off=True) if each.seat in state.roll_off else each for each in state.claims
    ]
    return replace(state, claims=tuple(sorted(claims, key=lambda claim: claim.seat != winner)))


def release(state: State, seat: int) -> State:
    return replace(state, claims=tuple(claim for claim in state.claims if claim.seat != seat))


def charge(state: State, entry: Entry, *, cursed: bool) -> State:
    """What a letter or a guess costs."""
    if cursed:
        state = spend_token(state, entry.actor)
    elif not state.settings.turns:
        state = replace(state, without_token=state.without_token.insert(entry.number, entry.actor))
    return replace(state, words_locked=True)


def spend_token(state: State, spender: int) -> State:
    held = state.players[spender].curses
    if not held:
        raise NoCurseToken()
    claims = tuple(each._replace(spent=each.spent + (each.seat == spender)) for each in state.claims)
    state = replace(state, claims=claims, tokens_used=state.tokens_used + 1)
    state = state.with_player(spender, curses=held - 1)
    if state.tokens_used >= TOKENS_BEFORE_REFILL:
        for seat, player in enumerate(state.players):
            if not player.curses and not player.refilled:
                state = state.with_player(seat, curses=CURSE_TOKENS, refilled=True).announce(
                    events.Refilled(seat=seat)
                )
    return state


def drop_idle_claims(state: State) -> State:
    """A claim needs a token and an open object, unless its guess awaits a verdict."""
    for claim in state.claims:
        awaits_verdict = state.guess is not None and state.guess.seat == claim.seat
        if not awaits_verdict and not (state.players[claim.seat].curses and state.open_to(claim.seat)):
            state = release(state, claim.seat)
    return state
