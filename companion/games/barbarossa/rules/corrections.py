"""The table overrules the referee. Each of these has had a second player's yes."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any

from companion.games.barbarossa import events, words
from companion.games.barbarossa.actions import (
    CURSE_TOKENS,
    AllowPhrases,
    PlaceArrow,
    Respell,
    SetBoard,
    SetPlayer,
    VoidGuess,
)
from companion.games.barbarossa.clues import Attempt
from companion.games.barbarossa.refusals import (
    NothingToChange,
    NotOpenTo,
    NotTheSculptor,
    OffTheRing,
    OffTheTrack,
)
from companion.games.barbarossa.rules import curses, guards, guesses, letters, scoring
from companion.games.barbarossa.rules.turn import end_turn
from companion.games.barbarossa.state import State
from companion.games.chain import SharedTuple
from companion.games.entries import End, Entry, LastLap, MoreTime, SkipTurn
from companion.games.events import EndedEarly, LastLapBegun, TimeAdded, TurnSkipped
from companion.games.last_lap import last_in_lap
from companion.games.refusals import NoSuchSeat


def _present_values(state: State, action: SetPlayer | SetBoard) -> dict[str, object]:
    """The values that the correction would replace."""
    holder = state.players[action.player] if isinstance(action, SetPlayer) else state.settings
    return {key: getattr(holder, key) for key in action.model_dump(exclude_none=True, exclude={"player"})}


def overwrites(state: State, entry: Entry) -> Hashable:
    match action := entry.action:
        case SetPlayer():
            return tuple(_present_values(state, action).values())
        case SetBoard():
            # A smaller board also moves the pieces that would be off it.
            smaller = state.settings.model_copy(update=action.model_dump(exclude_none=True))
            hats = (p.hat if not -smaller.behind <= p.hat <= smaller.star else None for p in state.players)
            tiles = (p.tile if p.tile >= len(smaller.tiles) else None for p in state.players)
            return (*_present_values(state, action).values(), *hats, *tiles)
        case PlaceArrow():
            return state.sculpture(action.object).arrows
        case Respell():
            sculpture = state.sculpture(action.object)
            return sculpture.sealed_at, len(sculpture.earlier_spellings)  # not the word, which is secret
    return None


def _changes(state: State, action: SetPlayer | SetBoard) -> dict[str, Any]:
    present = _present_values(state, action)
    changes = {key: getattr(action, key) for key, value in present.items() if value != getattr(action, key)}
    if not changes:
        raise NothingToChange()
    return changes


def set_player(state: State, entry: Entry, action: SetPlayer) -> State:
    guards.not_over(state)
    settings = state.settings
    if action.player >= len(state.players):
        raise NoSuchSeat()
    if action.hat is not None and not -settings.behind <= action.hat <= settings.star:
        raise OffTheTrack(field="hat", low=-settings.behind, high=settings.star)
    if action.tile is not None and action.tile >= len(settings.tiles):
        raise OffTheRing(field="tile")
    changes, was = _changes(state, action), _present_values(state, action)
    return state.with_player(action.player, **changes).announce(
        events.PlayerSet(seat=action.player, was=was, **changes)
    )


def set_board(state: State, entry: Entry, action: SetBoard) -> State:
    guards.not_over(state)
    changes, was = _changes(state, action), _present_values(state, action)
    state = replace(state, settings=state.settings.model_copy(update=changes))
    for seat, player in enumerate(state.players):
        state = scoring.move_hat(state, seat, 0).with_player(
            seat, tile=player.tile % len(state.settings.tiles)
        )
    return state.announce(events.BoardSet(was=was, **changes))


def allow_phrases(state: State, entry: Entry, action: AllowPhrases) -> State:
    guards.not_over(state)
    if state.settings.phrases:
        raise NothingToChange()
    settings = state.settings.model_copy(update={"phrases": True})
    return replace(state, settings=settings).announce(events.PhrasesAllowed())


def skip_turn(state: State, entry: Entry, action: SkipTurn) -> State:
    guards.in_play(state)
    guards.no_verdict_due(state)
    return end_turn(replace(state, words_locked=True).announce(TurnSkipped(seat=state.turn)))


def void_guess(state: State, entry: Entry, action: VoidGuess) -> State:
    """The guesser loses nothing: round 2 goes on, or the curse token comes back."""
    attempt = guesses.awaited(state)
    state = replace(state, guess=None, guesses=state.guesses.add(attempt))
    state = state.announce(events.GuessVoided(seat=attempt.seat, label=attempt.label))
    if not attempt.cursed:
        return replace(state, without_token=state.without_token.discard(attempt.entry))
    tokens = min(CURSE_TOKENS, state.players[attempt.seat].curses + 1)
    state = replace(state, tokens_used=state.tokens_used - 1).with_player(attempt.seat, curses=tokens)
    return curses.release(state, attempt.seat)


def place_arrow(state: State, entry: Entry, action: PlaceArrow) -> State:
    """It scores as any right guess does, but spends no token and ends no turn."""
    guards.in_play(state)
    guards.no_verdict_due(state)
    if action.player >= len(state.players):
        raise NoSuchSeat()
    sculpture = state.sculpture(action.object)
    if not sculpture.open_to(action.player) or action.player not in state.playing:
        raise NotOpenTo(field="object", name=state.players[action.player].name)
    label = sculpture.label
    attempt = Attempt(entry.number, action.player, label, "", cursed=False, again=False, correct=True)
    state = replace(state, words_locked=True, guesses=state.guesses.add(attempt))
    scored = scoring.place_arrow(state, action.player, label)
    hats = {
        seat: (state.players[seat].hat, scored.players[seat].hat) for seat in (action.player, label.owner)
    }
    told = state.announce(events.GuessedOnPaper(seat=action.player, label=label, hats=hats))
    return replace(scored, events=(*told.events, *scored.events))


def respell(state: State, entry: Entry, action: Respell) -> State:
    guards.in_play(state)
    sculpture = guards.sealed_object(state, action.object)
    if sculpture.label.owner != entry.actor:
        raise NotTheSculptor(name=state.players[sculpture.label.owner].name)
    word = words.trimmed(action.word, state.rules)
    words.check_single(word, phrases=state.settings.phrases, field="word")
    if word == sculpture.word:
        raise NothingToChange(field="word")
    state = letters.resend_changed(state, sculpture, word)
    replaced = SharedTuple(sculpture.earlier_spellings, sculpture.word)
    state = state.with_object(action.object, word=word, earlier_spellings=replaced)
    return guesses.accept_if_equal(state.announce(events.Respelled(seat=entry.actor, label=sculpture.label)))


def last_lap(state: State, entry: Entry, action: LastLap) -> State:
    guards.not_over(state)
    last = last_in_lap(state.playing, state.first, len(state.players))
    return replace(state, timing=state.timing.with_last_lap()).announce(LastLapBegun(seat=last))


def more_time(state: State, entry: Entry, action: MoreTime) -> State:
    guards.not_over(state)
    return replace(state, timing=state.timing.with_more_time(), laps_are_over=False).announce(TimeAdded())


def end(state: State, entry: Entry, action: End) -> State:
    guards.not_over(state)
    return scoring.finish(state.announce(EndedEarly()), "table")
