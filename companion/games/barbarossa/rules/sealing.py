"""Sealing the words before play."""

from dataclasses import replace

from companion.games.barbarossa import events
from companion.games.barbarossa.actions import Seal
from companion.games.barbarossa.refusals import WordsLocked, WrongWordCount
from companion.games.barbarossa.rules.turn import begin_turn
from companion.games.barbarossa.state import State
from companion.games.barbarossa.words import check_single, trimmed
from companion.games.entries import Entry
from companion.games.events import Begins
from companion.games.refusals import GameOver


def seal(state: State, entry: Entry, action: Seal) -> State:
    own = state.made_by(entry.actor)
    if len(action.words) != len(own):
        raise WrongWordCount(count=len(own))
    words = [trimmed(word, state.rules) for word in action.words]
    for index, word in enumerate(words):
        check_single(word, phrases=state.settings.phrases, field=f"words.{index}")
    if state.phase == "over":
        raise GameOver()
    if state.words_locked:
        raise WordsLocked()
    was_last = state.unsealed() == (entry.actor,)
    state = state.announce(events.Sealed(seat=entry.actor, again=bool(own[0].word)))
    state = state.with_player(entry.actor, times_sealed=state.players[entry.actor].times_sealed + 1)
    for sculpture, word in zip(own, words, strict=True):
        state = state.with_object(sculpture.label.number, word=word, sealed_at=entry.at)
    if not was_last:
        return state
    if state.settings.first_player == "roll":
        return replace(state, roll_off=tuple(range(len(state.players))))
    return begin_turn(state, entry.actor).announce(Begins(seat=entry.actor))
