"""A turn: the Magician's move, its tile, and the two rounds of questions."""

from dataclasses import replace

from companion.games.barbarossa import events
from companion.games.barbarossa.actions import (
    MOST_ELFSTONES,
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
from companion.games.barbarossa.clues import Answered, Subject
from companion.games.barbarossa.refusals import NoQuestion, NotTheSculptor, TooFewElfstones
from companion.games.barbarossa.rules import guards
from companion.games.barbarossa.rules.scoring import move_hat
from companion.games.barbarossa.state import State
from companion.games.barbarossa.words.deck import DECK
from companion.games.entries import EnteredBy, Entry
from companion.games.last_lap import completes_lap
from companion.games.questions import StockQuestion, chosen_question
from companion.games.refusals import FieldMissing

OTHERS_ADVANCE = {"dragon": 1, "ghost": 2}


def begin_turn(state: State, seat: int) -> State:
    first = seat if state.first is None else state.first
    return replace(
        state, phase="move", turn=seat, turns_begun=state.turns_begun + 1, subject=None, first=first
    )


def end_turn(state: State) -> State:
    assert state.turn is not None and state.first is not None
    later = [seat for seat in state.playing if seat > state.turn]
    following = (*later, *state.playing, state.turn)[0]  # with nobody playing, the game ends
    if state.timing.last_lap and completes_lap(state.turn, following, state.first, len(state.players)):
        state = replace(state, laps_are_over=True)
    return begin_turn(state, following)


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
    state = replace(state, die=None).with_player(entry.actor, elfstones=held - action.steps)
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
    question = chosen_question(DECK, action.question, action.text)
    text = question.text() if question else action.text
    subject = Subject(entry.number, label, text, question, entry.by)
    state = replace(state, subject=subject, last_asking_turn=state.turns_begun)
    return state.announce(events.Asked(seat=entry.actor, label=label, text=text, **_if_any(question)))


def retract(state: State, entry: Entry, action: Retract) -> State:
    guards.on_turn(state, entry.actor, "round1", "round2")
    if not (state.subject and state.subject.text):
        raise NoQuestion()
    return replace(state, subject=None).announce(events.Retracted(seat=entry.actor))


def _if_any(question: StockQuestion | None) -> dict[str, StockQuestion]:
    """Other programs read an event's facts, so those of a typed question get no new key."""
    return {"question": question} if question else {}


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
    state = _log(state, Answered(number, state.turn, label, text, reply, by, question))
    state = replace(state, subject=Subject(number, label)).announce(
        events.AnswerGiven(seat=label.owner, label=label, text=text, answer=reply, **_if_any(question))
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
    typed = {} if question else {"text": text}
    told = events.Recalled(seat=seat, label=label, question=question, answer=action.answer, **typed)
    return _log(state, answered).announce(told)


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
