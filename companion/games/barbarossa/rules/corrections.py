"""The table overrules the referee. Each of these has had a second player's yes."""

from collections.abc import Hashable
from typing import Annotated, Any

from pydantic import Field

from companion.games import entries
from companion.games.barbarossa import words
from companion.games.barbarossa.clues import Attempt
from companion.games.barbarossa.rules import curses, guards, guesses, letters, scoring
from companion.games.barbarossa.rules.action import BarbarossaAction, ObjectNumber
from companion.games.barbarossa.rules.turn import end_turn
from companion.games.barbarossa.settings import Behind, Ring, Star
from companion.games.barbarossa.state import CURSE_TOKENS, MOST_ELFSTONES, State
from companion.games.barbarossa.words import Word
from companion.games.entries import Entry
from companion.games.last_lap import last_in_lap
from companion.games.refusals import Illegal


def _present_values(state: State, action: "SetPlayer | SetBoard") -> dict[str, object]:
    """The values that the correction would replace."""
    holder = state.players[action.player] if isinstance(action, SetPlayer) else state.settings
    return {key: getattr(holder, key) for key in action.model_dump(exclude_none=True, exclude={"player"})}


def _changes(state: State, action: "SetPlayer | SetBoard") -> dict[str, Any]:
    present = _present_values(state, action)
    changes = {key: getattr(action, key) for key, value in present.items() if value != getattr(action, key)}
    if not changes:
        raise Illegal("nothing_to_change")
    return changes


class SetPlayer(BarbarossaAction):
    type = "set_player"
    correction = True
    player: Annotated[int, Field(ge=0)]
    hat: int | None = None
    elfstones: Annotated[int, Field(ge=0, le=MOST_ELFSTONES)] | None = None
    curses: Annotated[int, Field(ge=0, le=CURSE_TOKENS)] | None = None
    tile: Annotated[int, Field(ge=0)] | None = None

    def apply(self, state: State, entry: Entry) -> State:
        guards.not_over(state)
        settings = state.settings
        if self.player >= len(state.players):
            raise Illegal("no_such_seat")
        if self.hat is not None and not -settings.behind <= self.hat <= settings.star:
            raise Illegal("off_the_track", field="hat", low=-settings.behind, high=settings.star)
        if self.tile is not None and self.tile >= len(settings.tiles):
            raise Illegal("off_the_ring", field="tile")
        changes, was = _changes(state, self), _present_values(state, self)
        return state.with_player(self.player, **changes).announce(
            "player_set", self.player, was=was, **changes
        )

    def overwrites(self, state: State) -> Hashable:
        return tuple(_present_values(state, self).values())


class SetBoard(BarbarossaAction):
    type = "set_board"
    correction = True
    tiles: Ring | None = None
    star: Star | None = None
    behind: Behind | None = None

    def apply(self, state: State, entry: Entry) -> State:
        guards.not_over(state)
        changes, was = _changes(state, self), _present_values(state, self)
        state = state._replace(settings=state.settings.model_copy(update=changes))
        for seat, player in enumerate(state.players):
            state = scoring.move_hat(state, seat, 0).with_player(
                seat, tile=player.tile % len(state.settings.tiles)
            )
        return state.announce("board_set", was=was, **changes)

    def overwrites(self, state: State) -> Hashable:
        # A smaller board also moves the pieces that would be off it.
        smaller = state.settings.model_copy(update=self.model_dump(exclude_none=True))
        hats = (p.hat if not -smaller.behind <= p.hat <= smaller.star else None for p in state.players)
        tiles = (p.tile if p.tile >= len(smaller.tiles) else None for p in state.players)
        return (*_present_values(state, self).values(), *hats, *tiles)


class AllowPhrases(BarbarossaAction):
    type = "allow_phrases"
    keeps_moving = True
    anonymous = True
    correction = True
    asking_is_agreeing = True

    def apply(self, state: State, entry: Entry) -> State:
        guards.not_over(state)
        if state.settings.phrases:
            raise Illegal("nothing_to_change")
        settings = state.settings.model_copy(update={"phrases": True})
        return state._replace(settings=settings).announce("phrases_allowed")


class SkipTurn(entries.SkipTurn, BarbarossaAction):
    with_turns = True

    def apply(self, state: State, entry: Entry) -> State:
        guards.in_play(state)
        guards.no_verdict_due(state)
        return end_turn(state._replace(words_locked=True).announce("turn_skipped", state.turn))


class VoidGuess(BarbarossaAction):
    type = "void_guess"
    keeps_moving = True
    correction = True
    settles = ("verdict",)

    def apply(self, state: State, entry: Entry) -> State:
        """The guesser loses nothing: round 2 goes on, or the curse token comes back."""
        attempt = guesses.awaited(state)
        state = state._replace(guess=None, guesses=state.guesses.add(attempt))
        state = state.announce("guess_void", attempt.seat, label=attempt.label)
        if not attempt.cursed:
            return state._replace(without_token=state.without_token.discard(attempt.entry))
        tokens = min(CURSE_TOKENS, state.players[attempt.seat].curses + 1)
        state = state._replace(tokens_used=state.tokens_used - 1).with_player(attempt.seat, curses=tokens)
        return curses.release(state, attempt.seat)


class PlaceArrow(BarbarossaAction):
    """A right guess that was made on paper."""

    type = "place_arrow"
    correction = True
    player: Annotated[int, Field(ge=0)]
    object: ObjectNumber

    def apply(self, state: State, entry: Entry) -> State:
        """It scores as any right guess does, but spends no token and ends no turn."""
        guards.in_play(state)
        guards.no_verdict_due(state)
        if self.player >= len(state.players):
            raise Illegal("no_such_seat")
        sculpture = state.sculpture(self.object)
        if not sculpture.open_to(self.player) or self.player not in state.playing:
            raise Illegal("not_open_to", field="object", name=state.names[self.player])
        label = sculpture.label
        attempt = Attempt(entry.number, self.player, label, "", cursed=False, again=False, correct=True)
        state = state._replace(words_locked=True, guesses=state.guesses.add(attempt))
        scored = scoring.place_arrow(state, self.player, label)
        hats = {
            seat: (state.players[seat].hat, scored.players[seat].hat) for seat in (self.player, label.owner)
        }
        told = state.announce("guessed_on_paper", self.player, label=label, hats=hats)
        return scored._replace(events=(*told.events, *scored.events))

    def overwrites(self, state: State) -> Hashable:
        return state.sculpture(self.object).arrows


class Respell(BarbarossaAction):
    type = "respell"
    correction = True
    confidential = True
    object: ObjectNumber
    word: Word

    def apply(self, state: State, entry: Entry) -> State:
        guards.in_play(state)
        sculpture = guards.sealed_object(state, self.object)
        if sculpture.label.owner != entry.actor:
            raise Illegal("not_the_sculptor", name=state.names[sculpture.label.owner])
        word = words.trimmed(self.word, state.rules)
        words.check_single(word, phrases=state.settings.phrases, field="word")
        if word == sculpture.word:
            raise Illegal("nothing_to_change", field="word")
        state = letters.resend_changed(state, sculpture, word)
        replaced = sculpture.earlier_spellings.add(sculpture.word)
        state = state.with_object(self.object, word=word, earlier_spellings=replaced)
        return guesses.accept_if_equal(state.announce("respelled", entry.actor, label=sculpture.label))

    def overwrites(self, state: State) -> Hashable:
        sculpture = state.sculpture(self.object)
        return sculpture.sealed_at, len(sculpture.earlier_spellings)  # not the word, which is secret


class LastLap(entries.LastLap, BarbarossaAction):
    def apply(self, state: State, entry: Entry) -> State:
        guards.not_over(state)
        last = last_in_lap(state.playing, state.first, len(state.players))
        return state._replace(timing=state.timing.with_last_lap()).announce("last_lap", last)


class MoreTime(entries.MoreTime, BarbarossaAction):
    def apply(self, state: State, entry: Entry) -> State:
        guards.not_over(state)
        return state._replace(timing=state.timing.with_more_time(), laps_are_over=False).announce("more_time")


class End(entries.End, BarbarossaAction):
    def apply(self, state: State, entry: Entry) -> State:
        guards.not_over(state)
        return scoring.finish(state.announce("ended_early"), "table")
