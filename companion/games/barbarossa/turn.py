"""A turn: the Magician's move, its tile, and the two rounds of questions."""

from dataclasses import replace

from companion.games.barbarossa import events, guards
from companion.games.barbarossa.actions import MOST_ELFSTONES, Answer, Ask, Pass, Roll, Skip, Spend
from companion.games.barbarossa.clues import Answered, Subject
from companion.games.barbarossa.refusals import NoQuestion, NotTheSculptor, TooFewElfstones
from companion.games.barbarossa.scoring import move_hat
from companion.games.barbarossa.state import State
from companion.games.entries import Entry
from companion.games.refusals import FieldMissing

OTHERS_ADVANCE = {"dragon": 1, "ghost": 2}


def begin_turn(state: State, seat: int) -> State:
    return replace(state, phase="move", turn=seat, turns_begun=state.turns_begun + 1, subject=None)


def end_turn(state: State) -> State:
    assert state.turn is not None
    return begin_turn(state, (state.turn + 1) % len(state.players))


def roll(state: State, entry: Entry, action: Roll) -> State:
    if action.value is None:
        raise FieldMissing(field="value")
    guards.on_turn(state, entry.actor, "move")
    state = replace(state, die=(entry.number, action.value))
    return _move_magician(state, entry.actor, action.value, events.Rolled)


def spend(state: State, entry: Entry, action: Spend) -> State:
    guards.on_turn(state, entry.actor, "move")
    held = state.players[entry.actor].elfstones
    if action.steps > held:
        raise TooFewElfstones(held=held)
    state = state.with_player(entry.actor, elfstones=held - action.steps)
    return _move_magician(state, entry.actor, action.steps, events.Spent)


def _move_magician(state: State, seat: int, steps: int, how: type[events.Rolled | events.Spent]) -> State:
    player = state.players[seat]
    place = (player.tile + steps) % len(state.settings.tiles)
    tile = state.settings.tiles[place]
    state = replace(state, words_locked=True).with_player(seat, tile=place)
    state = state.announce(how(seat=seat, steps=steps, tile=tile))
    if tile == "question":
        return replace(state, phase="round1")
    if tile == "dwarf":
        return replace(state, phase="letter")
    if tile == "jewel":
        gained = player.elfstones < MOST_ELFSTONES
        state = state.with_player(seat, elfstones=player.elfstones + gained)
        return end_turn(state.announce(events.LandedOnJewel(seat=seat, gained=gained)))
    for other in range(len(state.players)):
        if other != seat:
            state = move_hat(state, other, OTHERS_ADVANCE[tile])
    return end_turn(state.announce(events.OthersAdvance(seat=seat, steps=OTHERS_ADVANCE[tile])))


def ask(state: State, entry: Entry, action: Ask) -> State:
    guards.on_turn(state, entry.actor, "round1", "round2")
    label = guards.open_object(state, entry.actor, action.object).label
    state = replace(state, subject=Subject(entry.number, label, action.text))
    return state.announce(events.Asked(seat=entry.actor, label=label, text=action.text))


def answer(state: State, entry: Entry, action: Answer) -> State:
    guards.turn_goes_on(state)
    if state.subject is None or state.turn is None:
        raise NoQuestion()
    label, text = state.subject.label, state.subject.text
    if entry.actor != label.owner:
        raise NotTheSculptor(name=state.players[label.owner].name)
    answered = Answered(entry.number, state.turn, label, text, action.answer, entry.by)
    state = replace(
        state,
        answers=state.answers.add(answered),
        subject=Subject(entry.number, label),
        spoken_entries=state.spoken_entries if text else state.spoken_entries.insert(entry.number),
        vouched_entries=state.vouched_entries.insert(entry.number),
    )
    state = state.announce(events.AnswerGiven(seat=entry.actor, label=label, text=text, answer=action.answer))
    return _end_round(state) if action.answer == "no" else state


def skip(state: State, entry: Entry, action: Skip) -> State:
    guards.on_turn(state, entry.actor, "round1")
    return _end_round(state.announce(events.GotANo(seat=entry.actor)))


def pass_turn(state: State, entry: Entry, action: Pass) -> State:
    guards.on_turn(state, entry.actor, "letter", "round1", "round2")
    return end_turn(state.announce(events.Passed(seat=entry.actor)))


def _end_round(state: State) -> State:
    return replace(state, phase="round2", subject=None) if state.phase == "round1" else end_turn(state)


def drop_what_has_closed(state: State) -> State:
    """A subject, and a dwarf or question tile, last only while their objects are open."""
    if state.turn is None or state.phase == "move":
        return state
    open_objects = state.open_to(state.turn)
    if not open_objects:
        return end_turn(state.announce(events.NoObjectOpen(seat=state.turn)))
    if state.subject and state.subject.label not in open_objects:
        return replace(state, subject=None)
    return state
