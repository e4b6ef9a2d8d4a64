"""A turn: the Magician's move, its tile, and the two rounds of questions."""

from collections.abc import Set
from typing import Annotated

from pydantic import Field

from companion.games.barbarossa.clues import Answered, MagicianMove, Reply, Subject
from companion.games.barbarossa.knowledge import answer_to, meaning_of
from companion.games.barbarossa.rules import guards, scorekeeping, tiles
from companion.games.barbarossa.rules.action import BarbarossaAction, ObjectNumber
from companion.games.barbarossa.state import State
from companion.games.barbarossa.words.deck import QuestionKey, chosen_question
from companion.games.entries import Draw, EnteredBy, Entry
from companion.games.last_lap import completes_lap
from companion.games.refusals import Illegal, Malformed, Stale
from companion.games.text import OptionalQuestion


def begin_play(state: State, first: int) -> State:
    state = state._replace(first=first, phase="play").announce("begins", first)
    return begin_turn(state, first) if state.settings.turns else state


def begin_turn(state: State, seat: int) -> State:
    return state._replace(phase="move", turn=seat, turns_begun=state.turns_begun + 1, subject=None)


def end_turn(state: State) -> State:
    assert state.turn is not None and state.first is not None
    later = [seat for seat in state.playing if seat > state.turn]
    following = (*later, *state.playing, state.turn)[0]  # with nobody playing, the game ends
    if state.timing.last_lap and completes_lap(state.turn, following, state.first, len(state.players)):
        state = state._replace(laps_are_over=True)
    return begin_turn(state, following)


class Roll(BarbarossaAction):
    type = "roll"
    in_the_open = True
    settles = ("turn",)
    with_turns = True
    value: Annotated[int, Field(ge=1, le=6)] | None = None

    def apply(self, state: State, entry: Entry) -> State:
        if self.value is None:
            raise Malformed("field_missing", field="value")
        guards.on_turn(state, entry.actor, "move")
        return _move_magician(state, MagicianMove(entry.number, entry.actor, self.value, rolled=True))

    def with_dice(self, draw: Draw) -> "Roll":
        return Roll(value=draw(6) + 1) if self.value is None else self


class Spend(BarbarossaAction):
    type = "spend"
    in_the_open = True
    undone_alone = True
    steps: Annotated[int, Field(ge=1)]

    def apply(self, state: State, entry: Entry) -> State:
        if not state.settings.turns:
            state = tiles.pay(scorekeeping.moved(state, entry), entry.actor, self.steps)
            return state.announce("paid", entry.actor, steps=self.steps)
        guards.on_turn(state, entry.actor, "move")
        state = tiles.pay(state, entry.actor, self.steps)
        return _move_magician(state, MagicianMove(entry.number, entry.actor, self.steps, rolled=False))

    def decisions(self, state: State, entry: Entry) -> tuple[str, ...]:
        return ("turn",) if state.settings.turns else ()

    def check_fresh(self, state: State, entry: Entry, unseen: Set[str]) -> None:
        scorekeeping.check_not_twice(state, entry, "spend")


def _move_magician(state: State, move: MagicianMove) -> State:
    seat, steps, how = move.seat, move.steps, "rolled" if move.rolled else "spent"
    place = (state.players[seat].tile + steps) % len(state.settings.tiles)
    tile = state.settings.tiles[place]
    state = state._replace(words_locked=True, move=move, reply=None).with_player(seat, tile=place)
    state = state.announce(how, seat, steps=steps, tile=tile)
    if tile == "question":
        return state._replace(phase="round1")
    if tile == "dwarf":
        return state._replace(phase="letter")
    return end_turn(tiles.take_effect(state, seat, tile))


class Ask(BarbarossaAction):
    type = "ask"
    in_the_open = True
    settles = ("turn",)
    with_turns = True
    object: ObjectNumber
    text: OptionalQuestion = None
    question: QuestionKey | None = None

    def apply(self, state: State, entry: Entry) -> State:
        guards.on_turn(state, entry.actor, "round1", "round2")
        label = guards.open_object(state, entry.actor, self.object).label
        question = chosen_question(self.question, self.text)
        text = question.text() if question else self.text
        subject = Subject(entry.number, label, text, question, entry.by)
        state = state._replace(subject=subject, reply=None)
        return state.announce("asked", entry.actor, label=label, text=text, question=question)

    def check_fresh(self, state: State, entry: Entry, unseen: Set[str]) -> None:
        guards.no_question_unseen(state, unseen)
        answer = self.text and answer_to(self.text, None, state.sculpture(self.object).label, state)
        if answer and answer != "unknown":
            raise Stale("already_answered", answer=answer)


class Retract(BarbarossaAction):
    """Takes back the worded question that is open, whatever has happened since it was asked."""

    type = "retract"
    in_the_open = True
    settles = ("answer",)
    with_turns = True

    def apply(self, state: State, entry: Entry) -> State:
        guards.on_turn(state, entry.actor, "round1", "round2")
        if not (state.subject and state.subject.text):
            raise Illegal("no_question")
        return state._replace(subject=None).announce("retracted", entry.actor)


class Answer(BarbarossaAction):
    type = "answer"
    in_the_open = True
    gives_knowledge = True
    settles = ("answer",)
    with_turns = True
    answer: Reply

    def apply(self, state: State, entry: Entry) -> State:
        guards.turn_goes_on(state)
        if state.subject is None or state.turn is None:
            raise Illegal("no_question")
        sculptor = state.subject.label.owner
        if entry.actor != sculptor:
            raise Illegal("not_the_sculptor", name=state.names[sculptor])
        return _answer(state, entry.number, self.answer, entry.by)


def _answer(state: State, number: int, reply: Reply, by: EnteredBy) -> State:
    assert state.subject and state.turn is not None
    _, label, text, question, _ = state.subject
    answered = Answered(number, state.turn, label, text, reply, by, question)
    state = (
        _log(state, answered)
        ._replace(subject=Subject(number, label), reply=answered)
        .announce("answered", label.owner, label=label, text=text, answer=reply, question=question)
    )
    return _end_round(state) if reply == "no" else state


def _log(state: State, answered: Answered) -> State:
    spoken = state.unworded_answers
    return state._replace(
        answers=state.answers.add(answered),
        unworded_answers=spoken if answered.text else spoken.insert(answered.entry),
        answers_and_verdicts=state.answers_and_verdicts.insert(answered.entry),
    )


class Recall(BarbarossaAction):
    """A question that was asked and answered aloud, logged after its round."""

    type = "recall"
    undone_alone = True
    object: ObjectNumber
    question: QuestionKey | None = None
    answer: Reply
    text: OptionalQuestion = None

    def apply(self, state: State, entry: Entry) -> State:
        guards.in_play(state)
        seat, label = entry.actor, guards.sealed_object(state, self.object).label
        question = chosen_question(self.question, self.text)
        text = question.text() if question else self.text
        if text is None:
            raise Malformed("field_missing", field="question")
        by = None if seat == label.owner else seat
        answered = Answered(entry.number, seat, label, text, self.answer, by, question, recalled=True)
        # Without turns, this may be the first that the app hears of the game.
        locked = state.words_locked or not state.settings.turns
        return _log(state._replace(words_locked=locked), answered).announce(
            "recalled", seat, label=label, question=question, answer=self.answer, text=text
        )

    def check_fresh(self, state: State, entry: Entry, unseen: Set[str]) -> None:
        question, subject = chosen_question(self.question, self.text), state.subject
        text, label = question.text() if question else self.text or "", state.sculpture(self.object).label
        asked = meaning_of(subject.text, subject.question)[0] if subject and subject.text else None
        if subject and (subject.label, asked) == (label, meaning_of(text, question)[0]):
            raise Stale("stale", subject=subject)
        if answer := answer_to(text, question, label, state):
            raise Stale("already_answered", answer=answer)

    def speaks_for(self, state: State) -> int | None:
        return state.sculpture(self.object).label.owner


class Skip(BarbarossaAction):
    type = "skip"
    in_the_open = True
    settles = ("turn",)
    with_turns = True

    def apply(self, state: State, entry: Entry) -> State:
        guards.on_turn(state, entry.actor, "round1")
        if state.subject and state.subject.text and state.rules >= 2:  # the NO answers the open question
            by = entry.maker
            return _answer(state, entry.number, "no", None if by == state.subject.label.owner else by)
        return _end_round(state.announce("got_a_no", entry.actor))

    def check_fresh(self, state: State, entry: Entry, unseen: Set[str]) -> None:
        guards.no_question_unseen(state, unseen)

    def speaks_for(self, state: State) -> int | None:
        return state.subject.label.owner if state.subject and state.subject.text else None


class Pass(BarbarossaAction):
    type = "pass"
    in_the_open = True
    settles = ("turn",)
    with_turns = True

    def apply(self, state: State, entry: Entry) -> State:
        guards.on_turn(state, entry.actor, "letter", "round1", "round2")
        return end_turn(state.announce("passed", entry.actor))

    def check_fresh(self, state: State, entry: Entry, unseen: Set[str]) -> None:
        guards.no_question_unseen(state, unseen)


def _end_round(state: State) -> State:
    return state._replace(phase="round2", subject=None) if state.phase == "round1" else end_turn(state)


def drop_what_has_closed(state: State) -> State:
    """A subject, and a dwarf or question tile, last only while their objects are open."""
    if state.turn is None or state.phase == "move":
        return state
    open_objects = state.open_to(state.turn)
    if not open_objects:
        return end_turn(state.announce("nothing_open", state.turn))
    if state.subject and state.subject.label not in open_objects:
        return state._replace(subject=None)
    return state
