"""Letters: given by the referee from the sealed word, and never forgotten."""

from dataclasses import replace

from companion.games.barbarossa import events
from companion.games.barbarossa.actions import AskLetter
from companion.games.barbarossa.clues import Letter
from companion.games.barbarossa.rules import curses, guards
from companion.games.barbarossa.rules.turn import end_turn
from companion.games.barbarossa.state import Sculpture, State
from companion.games.barbarossa.words import letter_at, letters, pick
from companion.games.entries import Entry


def give(state: State, entry: Entry, action: AskLetter) -> State:
    seat = entry.actor
    guards.entitled(state, seat, "letter", with_token=action.curse)
    sculpture = guards.open_object(state, seat, action.object)
    cursed = action.curse or state.curser == seat
    shown = letter_at(sculpture.word, action.position, state.rules)
    letter = Letter(entry.number, seat, sculpture.label, action.position, shown)
    same_curse = state.players[seat].slips if state.curser == seat and state.claims[0].spent else ()
    state = replace(state, letters=state.letters.add(letter))
    state = state.with_player(seat, slips=_with_letter(same_curse, letter))
    state = state.with_object(action.object, letters_given=_with_letter(sculpture.letters_given, letter))
    state = state.announce(
        events.LetterGiven(seat=seat, label=sculpture.label, position=action.position, cursed=cursed)
    )
    state = curses.charge(state, entry, cursed=cursed)
    if state.settings.turns and not cursed:
        return end_turn(state)
    return state if action.again else curses.release(state, seat)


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
        state = state.with_player(seat, slips=tuple(each for each in changed if each.seat == seat))
    return state


def as_known(state: State) -> list[Letter]:
    """Every letter that was given. It changes with a corrected spelling, unless it has been undone."""
    undone = set(state.letters_undone)
    known = []
    for letter in state.letters:
        sculpture = state.sculpture(letter.label.number)
        if letter.entry in undone:
            letter = letter._replace(undone=True)
        elif sculpture.earlier_spellings:
            now = letter_at(sculpture.word, letter.position, state.rules)
            letter = letter._replace(letter=now, respelled=now != letter.letter)
        known.append(letter)
    return known


def keep_seen(earlier: State, later: State, entry: Entry) -> State:
    undone = later.letters_undone
    if isinstance(entry.action, AskLetter):
        undone = undone.add(entry.number)
    return replace(earlier, letters=later.letters, letters_undone=undone)
