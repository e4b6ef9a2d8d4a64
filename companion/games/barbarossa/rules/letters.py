"""Letters: given by the referee from the sealed word, and never forgotten."""

from typing import Annotated

from pydantic import AfterValidator

from companion.games.barbarossa.clues import Letter
from companion.games.barbarossa.rules import curses, guards
from companion.games.barbarossa.rules.action import BarbarossaAction, ObjectNumber
from companion.games.barbarossa.rules.turn import end_turn
from companion.games.barbarossa.state import Sculpture, State
from companion.games.barbarossa.words import WORD_LIMIT, letter_at, letters, pick
from companion.games.entries import Entry
from companion.games.refusals import Malformed


def _a_position(position: int) -> int:
    if not 1 <= abs(position) <= WORD_LIMIT:
        raise Malformed("bad_position", limit=WORD_LIMIT)
    return position


class AskLetter(BarbarossaAction):
    type = "letter"
    gives_knowledge = True
    undone_alone = True
    object: ObjectNumber
    position: Annotated[int, AfterValidator(_a_position)]
    again: bool = False
    curse: bool = False  # without turns: it spends a token

    def apply(self, state: State, entry: Entry) -> State:
        seat = entry.actor
        guards.entitled(state, seat, "letter", with_token=self.curse)
        sculpture = guards.open_object(state, seat, self.object)
        cursed = self.curse or state.curser == seat
        shown = letter_at(sculpture.word, self.position, state.rules)
        letter = Letter(entry.number, seat, sculpture.label, self.position, shown)
        same_curse = (
            state.players[seat].last_letters if state.curser == seat and state.cursers[0].spent else ()
        )
        state = state._replace(letters=state.letters.add(letter))
        state = state.with_player(seat, last_letters=_with_letter(same_curse, letter))
        state = state.with_object(self.object, letters_given=_with_letter(sculpture.letters_given, letter))
        state = state.announce("letter", seat, label=sculpture.label, position=self.position, cursed=cursed)
        state = curses.charge(state, entry, cursed=cursed)
        if state.settings.turns and not cursed:
            return end_turn(state)
        return state if self.again else curses.release(state, seat)

    def decisions(self, state: State, entry: Entry) -> tuple[str, ...]:
        return guards.decisions_of_a_try(state, entry.actor)


def _with_letter(earlier: tuple[Letter, ...], new: Letter) -> tuple[Letter, ...]:
    """A letter that is asked for again takes the place of the earlier one."""
    asked = (new.seat, new.label, new.position)
    return (*(each for each in earlier if (each.seat, each.label, each.position) != asked), new)


def resend_changed(state: State, sculpture: Sculpture, word: str) -> State:
    """Hand over anew each letter that differs in the new spelling."""
    old, new = letters(sculpture.word, state.rules), letters(word, state.rules)
    changed = [
        each._replace(letter=pick(new, each.position), respelled=True)
        for each in sculpture.letters_given
        if pick(new, each.position) != pick(old, each.position)
    ]
    for seat in {each.seat for each in changed}:
        state = state.with_player(seat, last_letters=tuple(each for each in changed if each.seat == seat))
    return state


def keep_seen(earlier: State, later: State, entry: Entry) -> State:
    undone = later.letters_undone
    if isinstance(entry.action, AskLetter):
        undone = undone.add(entry.number)
    return earlier._replace(letters=later.letters, letters_undone=undone)
