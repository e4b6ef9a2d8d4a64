"""Sealing the words before play, and opening them after it."""

from dataclasses import replace

from companion.games.barbarossa import events
from companion.games.barbarossa.actions import Reveal, Seal, Uncover
from companion.games.barbarossa.refusals import AlreadyRevealed, NotRevealed, WordsLocked, WrongWordCount
from companion.games.barbarossa.state import State
from companion.games.barbarossa.turn import begin_turn
from companion.games.barbarossa.words import check_single, trimmed
from companion.games.entries import Entry
from companion.games.events import Begins
from companion.games.refusals import GameNotOver, GameOver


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


def reveal(state: State, entry: Entry, action: Reveal) -> State:
    if state.phase != "over":
        raise GameNotOver()
    if state.revealed:
        raise AlreadyRevealed()
    return replace(state, revealed=True, uncovered=1).announce(events.Revealed(seat=entry.actor))


def uncover(state: State, entry: Entry, action: Uncover) -> State:
    """One page for each object, and a last one for the sculptors' sheets."""
    last_page = len(state.objects) + 1
    if not state.revealed:
        raise NotRevealed()
    if state.uncovered == last_page:
        raise AlreadyRevealed()
    return replace(state, uncovered=last_page if action.all else state.uncovered + 1)
