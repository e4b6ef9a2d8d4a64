"""Without turns: the table has the die and the Magicians, and says what has happened."""

from collections.abc import Set
from functools import reduce
from typing import Literal

from companion.games.barbarossa.clues import Attempt
from companion.games.barbarossa.rules import curses, guards, tiles
from companion.games.barbarossa.rules.action import BarbarossaAction
from companion.games.barbarossa.state import State
from companion.games.chain import Chain
from companion.games.entries import Entry
from companion.games.refusals import Illegal, Stale

SAME_MOVE_MILLISECONDS = 10_000  # long enough to pick up a phone, and shorter than a round


class LandOn(BarbarossaAction):
    """A Magician has landed on this tile of the real board."""

    type = "tile"
    in_the_open = True
    undone_alone = True
    with_turns = False
    tile: Literal["jewel", "dragon", "ghost"]

    def apply(self, state: State, entry: Entry) -> State:
        state = moved(state, entry).announce("landed", entry.actor, tile=self.tile)
        return tiles.take_effect(state, entry.actor, self.tile)

    def check_fresh(self, state: State, entry: Entry, unseen: Set[str]) -> None:
        check_not_twice(state, entry, self.tile)


def moved(state: State, entry: Entry) -> State:
    guards.takes_part(state, entry.actor)
    return state._replace(words_locked=True).with_player(entry.actor, last_move=entry)


def check_not_twice(state: State, entry: Entry, move: str) -> None:
    """Two people may have entered one move. The second can send it again without a prompt."""
    last = state.players[entry.actor].last_move
    if last is None or last.by == entry.by or _move_of(last) != move:
        return
    if 0 <= (entry.at or 0) - (last.at or 0) < SAME_MOVE_MILLISECONDS:
        raise Stale("just_entered", move=move, name=state.names[entry.actor], may_repeat=True)


def _move_of(entry: Entry) -> str:
    return entry.action.tile if isinstance(entry.action, LandOn) else entry.action.type


class AddToken(BarbarossaAction):
    """Spends the curse token that was forgotten with the letter or guess of this entry."""

    type = "token"
    in_the_open = True
    undone_alone = True
    with_turns = False
    entry: int

    def apply(self, state: State, entry: Entry) -> State:
        guards.takes_part(state, entry.actor)
        if state.without_token.get(self.entry) != entry.actor:
            raise Illegal("no_token_due")

        def marked(attempt: Attempt) -> Attempt:
            return attempt._replace(cursed=True) if attempt.entry == self.entry else attempt

        none: Chain[Attempt] = Chain()
        state = state._replace(
            without_token=state.without_token.remove(self.entry),
            guess=state.guess and marked(state.guess),
            guesses=reduce(Chain.add, map(marked, state.guesses), none),
        )
        return curses.spend_token(state.announce("token_added", entry.actor), entry.actor)
