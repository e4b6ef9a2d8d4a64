"""A turn: the Magician's move, its tile, and the two rounds of questions."""

from dataclasses import replace

from companion.games.barbarossa import events
from companion.games.barbarossa.actions import (
    Answer,
    Ask,
    Pass,
    Recall,
    Reply,
    Retract,
    Roll,
    Skip,
    Spend,
)
from companion.games.barbarossa.clues import Answered, Move, Subject
from companion.games.barbarossa.refusals import NoQuestion, NotTheSculptor
from companion.games.barbarossa.rules import guards, tiles
from companion.games.barbarossa.state import State
from companion.games.barbarossa.words.deck import DECK
from companion.games.entries import EnteredBy, Entry
from companion.games.events import Begins
from companion.games.last_lap import completes_lap
from companion.games.questions import chosen_question
from companion.games.refusals import FieldMissing


def begin_play(state: State, first: int) -> State:
    state = replace(state, first=first, phase="play").announce(Begins(seat=first))
    return _begin_turn(state, first) if state.settings.turns else state


def _begin_turn(state: State, seat: int) -> State:
    return replace(state, phase="move", turn=seat, turns_begun=state.turns_begun + 1, subject=None)


def end_turn(state: State) -> State:
    assert state.turn is not None and state.first is not None
    later = [seat for seat in state.playing if seat > state.turn]
    following = (*later, *state.playing, state.turn)[0]  # with nobody playing, the game ends
    if state.timing.last_lap and completes_lap(state.turn, following, state.first, len(state.players)):
        state = replace(state, laps_are_over=True)
    return _begin_turn(state, following)


def roll(state: State, entry: Entry, action: Roll) -> State:
    if action.value is None:
        raise FieldMissing(field="value")
    guards.on_turn(state, entry.actor, "move")
    return _move_magician(state, Move(entry.number, entry.actor, action.value, rolled=True))


def spend(state: State, entry: Entry, action: Spend) -> State:
    guards.on_turn(state, entry.actor, "move")
    state = tiles.pay(state, entry.actor, action.steps)
    return _move_magician(state, Move(entry.number, entry.actor, action.steps, rolled=False))


def _move_magician(state: State, move: Move) -> State:
    seat, steps, how = move.seat, move.steps, events.Rolled if move.rolled else events.Spent
    place = (state.players[seat].tile + steps) % len(state.settings.tiles)
    tile = state.settings.tiles[place]
    state = replace(state, words_locked=True, move=move, reply=None).with_player(seat, tile=place)
    state = state.announce(how(seat=seat, steps=steps, tile=tile))
    if tile == "question":
        return replace(state, phase="round1")
    if tile == "dwarf":
        return replace(state, phase="letter")
    return end_turn(tiles.take_effect(state, seat, tile))


def ask(state: State, entry: Entry, action: Ask) -> State:
    guards.on_turn(state, entry.actor, "round1", "round2")
    label = guards.open_object(state, entry.actor, action.object).label
    question = chosen_question(DECK, action.question, action.text)
    text = question.text() if question else action.text
    subject = Subject(entry.number, label, text, question, entry.by)
    state = replace(state, subject=subject, reply=None)
    return state.announce(events.Asked(seat=entry.actor, label=label, text=text, question=question))


def retract(state: State, entry: Entry, action: Retract) -> State:
    guards.on_turn(state, entry.actor, "round1", "round2")
    if not (state.subject and state.subject.text):
        raise NoQuestion()
    return replace(state, subject=None).announce(events.Retracted(seat=entry.actor))


def answer(state: State, entry: Entry, action: Answer) -> State:
    guards.turn_goes_on(state)
    if state.subject is None or state.turn is None:
        raise NoQuestion()
    sculptor = state.subject.label.owner
    if entry.actor != sculptor:
        raise NotTheSculptor(name=state.players[sculptor].name)
    return _answer(state, entry.number, action.answer, entry.by)


def _answer(state: State, number: int, reply: Reply, by: EnteredBy) -> State:
    assert state.subject and state.turn is not None
    _, label, text, question, _ = state.subject
    answered = Answered(number, state.turn, label, text, reply, by, question)
    state = replace(_log(state, answered), subject=Subject(number, label), reply=answered).announce(
        events.AnswerGiven(seat=label.owner, label=label, text=text, answer=reply, question=question)
    )
    return _end_round(state) if reply == "no" else state


def _log(state: State, answered: Answered) -> State:
    spoken = state.spoken_entries
    return replace(
        state,
        answers=state.answers.add(answered),
        spoken_entries=spoken if answered.text else spoken.insert(answered.entry),
        vouched_entries=state.vouched_entries.insert(answered.entry),
    )


def recall(state: State, entry: Entry, action: Recall) -> State:
    guards.in_play(state)
    seat, label = entry.actor, guards.sealed_object(state, action.object).label
    question = chosen_question(DECK, action.question, action.text)
    text = question.text() if question else action.text
    if text is None:
        raise FieldMissing(field="question")
    by = None if seat == label.owner else seat
    answered = Answered(entry.number, seat, label, text, action.answer, by, question, recalled=True)
    told = events.Recalled(seat=seat, label=label, question=question, answer=action.answer, text=text)
    # Without turns, this may be the first that the app hears of the game.
    locked = state.words_locked or not state.settings.turns
    return _log(replace(state, words_locked=locked), answered).announce(told)


def skip(state: State, entry: Entry, action: Skip) -> State:
    guards.on_turn(state, entry.actor, "round1")
    if state.subject and state.subject.text and state.rules >= 2:  # the NO answers the open question
        by = entry.actor if entry.by is None else entry.by
        return _answer(state, entry.number, "no", None if by == state.subject.label.owner else by)
    return _end_round(state.announce(events.GotANo(seat=entry.actor)))


def answers_for(state: State, entry: Entry) -> int | None:
    if isinstance(entry.action, Recall):
        return state.sculpture(entry.action.object).label.owner
    if isinstance(entry.action, Skip) and state.subject and state.subject.text:
        return state.subject.label.owner
    return None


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
