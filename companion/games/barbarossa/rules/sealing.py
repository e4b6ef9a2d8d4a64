"""Sealing the words before play."""

from typing import Annotated

from pydantic import Field

from companion.games.barbarossa.rules import guards
from companion.games.barbarossa.rules.action import BarbarossaAction, LanguageCode
from companion.games.barbarossa.rules.turn import begin_play
from companion.games.barbarossa.state import State
from companion.games.barbarossa.words import Word, check_single, trimmed
from companion.games.entries import Entry
from companion.games.refusals import Illegal, Malformed

POSES = 10**9


class Seal(BarbarossaAction):
    type = "seal"
    words: tuple[Word, ...]
    language: LanguageCode | None = None  # of the phone; the server fills it in
    pose: Annotated[int, Field(ge=0, lt=POSES)] | None = None  # how a computer's figures lie

    def apply(self, state: State, entry: Entry) -> State:
        own = state.made_by(entry.actor)
        if len(self.words) != len(own):
            raise Malformed("wrong_word_count", count=len(own))
        words = [trimmed(word, state.rules) for word in self.words]
        for index, word in enumerate(words):
            check_single(word, phrases=state.settings.phrases, field=f"words.{index}")
        guards.not_over(state)
        if entry.actor in state.away:
            raise Illegal("sitting_out")
        if state.words_locked and entry.actor not in state.late:
            raise Illegal("words_locked")

        state = state.announce("sealed", entry.actor, again=bool(own[0].word))
        state = state.with_player(entry.actor, times_sealed=state.players[entry.actor].times_sealed + 1)
        state = state._replace(seal_order=tuple(dict.fromkeys((*state.seal_order, entry.actor))))
        for sculpture, word in zip(own, words, strict=True):
            state = state.with_object(
                sculpture.label.number,
                word=word,
                sealed_at=entry.at,
                closed=False,
                language=self.language,
                pose=self.pose,
            )
        return begin_if_ready(state)


def begin_if_ready(state: State) -> State:
    """Play begins when all who are there have sealed, and there is another's riddle to guess."""
    playing = state.playing
    if state.phase != "sculpting" or state.unsealed() or not playing or len(state.seal_order) < 2:
        return state
    if state.settings.first_player == "roll" and len(playing) > 1:
        return state._replace(roll_off=playing)
    return begin_play(state, max(playing, key=state.seal_order.index))
