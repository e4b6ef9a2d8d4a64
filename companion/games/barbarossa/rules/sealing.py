"""Sealing the words before play."""

from dataclasses import replace

from companion.games.barbarossa import events
from companion.games.barbarossa.actions import Seal
from companion.games.barbarossa.refusals import SittingOut, WordsLocked, WrongWordCount
from companion.games.barbarossa.rules import guards
from companion.games.barbarossa.rules.turn import begin_play
from companion.games.barbarossa.state import State
from companion.games.barbarossa.words import check_single, trimmed
from companion.games.entries import Entry


def seal(state: State, entry: Entry, action: Seal) -> State:
    own = state.made_by(entry.actor)
    if len(action.words) != len(own):
        raise WrongWordCount(count=len(own))
    words = [trimmed(word, state.rules) for word in action.words]
    for index, word in enumerate(words):
        check_single(word, phrases=state.settings.phrases, field=f"words.{index}")
    guards.not_over(state)
    if entry.actor in state.away:
        raise SittingOut()
    if state.words_locked and entry.actor not in state.late:
        raise WordsLocked()

    state = state.announce(events.Sealed(seat=entry.actor, again=bool(own[0].word)))
    state = state.with_player(entry.actor, times_sealed=state.players[entry.actor].times_sealed + 1)
    state = replace(state, seal_order=tuple(dict.fromkeys((*state.seal_order, entry.actor))))
    for sculpture, word in zip(own, words, strict=True):
        state = state.with_object(
            sculpture.label.number,
            word=word,
            sealed_at=entry.at,
            closed=False,
            language=action.language,
            pose=action.pose,
        )
    return begin_if_ready(state)


def begin_if_ready(state: State) -> State:
    """Play begins when all who are there have sealed, and there is another's riddle to guess."""
    playing = state.playing
    if state.phase != "sculpting" or state.unsealed() or not playing or len(state.seal_order) < 2:
        return state
    if state.settings.first_player == "roll" and len(playing) > 1:
        return replace(state, roll_off=playing)
    return begin_play(state, max(playing, key=state.seal_order.index))
