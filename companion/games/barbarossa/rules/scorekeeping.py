"""Without turns: the table has the die and the Magicians, and says what has happened."""

from dataclasses import replace
from functools import reduce

from companion.games.barbarossa import events
from companion.games.barbarossa.actions import AddToken, LandOn, Spend
from companion.games.barbarossa.clues import Attempt
from companion.games.barbarossa.refusals import NoTokenDue
from companion.games.barbarossa.rules import curses, guards, tiles
from companion.games.barbarossa.state import State
from companion.games.chain import Chain
from companion.games.entries import Entry


def land_on(state: State, entry: Entry, action: LandOn) -> State:
    state = _moved(state, entry).announce(events.Landed(seat=entry.actor, tile=action.tile))
    return tiles.take_effect(state, entry.actor, action.tile)


def spend(state: State, entry: Entry, action: Spend) -> State:
    state = tiles.pay(_moved(state, entry), entry.actor, action.steps)
    return state.announce(events.Paid(seat=entry.actor, steps=action.steps))


def _moved(state: State, entry: Entry) -> State:
    guards.takes_part(state, entry.actor)
    return replace(state, words_locked=True).with_player(entry.actor, last_move=entry)


def add_token(state: State, entry: Entry, action: AddToken) -> State:
    guards.takes_part(state, entry.actor)
    if state.without_token.get(action.entry) != entry.actor:
        raise NoTokenDue()

    def marked(attempt: Attempt) -> Attempt:
        return attempt._replace(cursed=True) if attempt.entry == action.entry else attempt

    none: Chain[Attempt] = Chain()
    state = replace(
        state,
        without_token=state.without_token.remove(action.entry),
        guess=state.guess and marked(state.guess),
        guesses=reduce(Chain.add, map(marked, state.guesses), none),
    )
    return curses.spend_token(state.announce(events.TokenAdded(seat=entry.actor)), entry.actor)
