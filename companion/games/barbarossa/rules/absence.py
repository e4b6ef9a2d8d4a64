"""Leaving and returning, and what the referee says for a sculptor who has left."""

from companion.games import entries
from companion.games.barbarossa import knowledge
from companion.games.barbarossa.clues import Reply, Subject
from companion.games.barbarossa.rules import curses, guards
from companion.games.barbarossa.rules.action import BarbarossaAction
from companion.games.barbarossa.rules.guesses import Verdict
from companion.games.barbarossa.rules.sealing import begin_if_ready
from companion.games.barbarossa.rules.turn import Answer, begin_turn, end_turn
from companion.games.barbarossa.state import State
from companion.games.barbarossa.words import answers, lexicon
from companion.games.barbarossa.words.understanding import reading_of
from companion.games.entries import Action, Entry
from companion.games.leaving import leaver, returner
from companion.games.refusals import Illegal


class Leave(entries.Leave, BarbarossaAction):
    def apply(self, state: State, entry: Entry) -> State:
        _may_come_or_go(state)
        seat = leaver(entry, self, state.names, state.away)
        state = curses.release(state.with_player(seat, away=True), seat).announce("left", seat)
        if state.guess and state.guess.seat == seat:  # it could not move the hat any more
            state = state._replace(guess=None, guesses=state.guesses.add(state.guess))
        state = _close_unsealed(state, seat, closed=True)
        if state.turn != seat:
            return begin_if_ready(state)
        if state.phase == "move" and state.rules >= 4:
            state = state.with_player(seat, missed_turn=state.turns_begun + 1)
        return end_turn(state)


class Return(entries.Return, BarbarossaAction):
    def apply(self, state: State, entry: Entry) -> State:
        _may_come_or_go(state)
        seat = returner(entry, state.away)
        state = state.with_player(seat, away=False).announce("returned", seat)
        if state.phase == "move" and state.players[seat].missed_turn == state.turns_begun:
            return begin_turn(state._replace(laps_are_over=False), seat)  # a move may not be passed
        # If play has not begun yet, the others wait for this player's words again.
        return begin_if_ready(_close_unsealed(state, seat, closed=state.phase != "sculpting"))


def _may_come_or_go(state: State) -> None:
    guards.not_over(state)
    if state.roll_off:
        raise Illegal("lot_due")


def _close_unsealed(state: State, seat: int, *, closed: bool) -> State:
    for each in state.made_by(seat):
        state = state.with_object(each.label.number, closed=closed and not each.word)
    return state


def answer_for_absent(state: State) -> tuple[int, Action] | None:
    if guess := state.guess:
        owner = guess.label.owner
        return (owner, Verdict(correct=state.judged(guess).right)) if owner in state.away else None
    subject = state.subject
    if subject is None or state.cursers or subject.entry in state.answers_and_verdicts:
        return None
    owner = subject.label.owner
    return (owner, Answer(answer=_reply(state, subject))) if owner in state.away else None


def _reply(state: State, subject: Subject) -> Reply:
    sculpture, facts = state.sculpture(subject.label.number), knowledge.facts(state)[subject.label.number - 1]
    said = [
        (each[0], each[1] == "yes")
        for fact in facts
        if (each := fact.understood) and each[1] in ("yes", "no")
    ]
    known = answers.likeliest(lexicon.meanings(sculpture.word, sculpture.language), said)
    return answers.reply(known, reading_of(subject.text, subject.question))
