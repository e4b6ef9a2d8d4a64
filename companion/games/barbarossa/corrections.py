"""The table overrules the referee. Each of these has had a second player's yes."""

from dataclasses import replace

from companion.games.barbarossa import curses, guards, guesses, letters, words
from companion.games.barbarossa.actions import CURSE_TOKENS, Respell, SetBoard, SetPlayer, VoidGuess
from companion.games.barbarossa.scoring import finish, move_hat
from companion.games.barbarossa.state import State
from companion.games.barbarossa.turn import end_turn
from companion.games.entries import End, Entry, SkipTurn
from companion.games.refusals import Illegal


def _not_over(state: State) -> None:
    if state.phase == "over":
        raise Illegal("game_over")


def _changes(action: SetPlayer | SetBoard, current: object) -> dict[str, object]:
    given = action.model_dump(exclude_none=True, exclude={"player"})
    changes = {key: value for key, value in given.items() if value != getattr(current, key)}
    if not changes:
        raise Illegal("nothing_to_change")
    return changes


def set_player(state: State, entry: Entry, action: SetPlayer) -> State:
    _not_over(state)
    settings = state.settings
    if action.player >= len(state.players):
        raise Illegal("no_such_seat")
    if action.hat is not None and not -settings.behind <= action.hat <= settings.star:
        raise Illegal("off_the_track", field="hat", low=-settings.behind, high=settings.star)
    if action.tile is not None and action.tile >= len(settings.tiles):
        raise Illegal("off_the_ring", field="tile")
    changes = _changes(action, state.players[action.player])
    return state.with_player(action.player, **changes).tell("player_set", action.player, **changes)


def set_board(state: State, entry: Entry, action: SetBoard) -> State:
    _not_over(state)
    changes = _changes(action, state.settings)
    state = replace(state, settings=state.settings.model_copy(update=changes))
    for seat, player in enumerate(state.players):
        state = move_hat(state, seat, 0).with_player(seat, tile=player.tile % len(state.settings.tiles))
    return state.tell("board_set", None, **changes)


def skip_turn(state: State, entry: Entry, action: SkipTurn) -> State:
    guards.in_play(state)
    guards.no_verdict_due(state)
    return end_turn(replace(state, words_locked=True).tell("turn_skipped", state.turn))


def void_guess(state: State, entry: Entry, action: VoidGuess) -> State:
    """The guesser loses nothing: round 2 goes on, or the curse token comes back."""
    attempt = guesses.awaited(state)
    state = replace(state, guess=None, guesses=state.guesses.add(attempt))
    state = state.tell("guess_void", attempt.seat, label=attempt.label)
    if not attempt.cursed:
        return state
    tokens = min(CURSE_TOKENS, state.players[attempt.seat].curses + 1)
    state = replace(state, tokens_used=state.tokens_used - 1).with_player(attempt.seat, curses=tokens)
    return curses.release(state, attempt.seat)


def respell(state: State, entry: Entry, action: Respell) -> State:
    guards.in_play(state)
    sculpture = state.sculpture(action.object)
    if sculpture.label.owner != entry.actor:
        raise Illegal("not_the_sculptor", name=state.players[sculpture.label.owner].name)
    word = words.trimmed(action.word, state.rules)
    words.check_single(word, phrases=state.settings.phrases, field="word")
    if word == sculpture.word:
        raise Illegal("nothing_to_change", field="word")
    state = letters.resend_changed(state, sculpture, word)
    replaced = sculpture.replaced_words.add(sculpture.word)
    state = state.with_object(action.object, word=word, replaced_words=replaced)
    return guesses.accept_if_equal(state.tell("respelled", entry.actor, label=sculpture.label))


def end(state: State, entry: Entry, action: End) -> State:
    _not_over(state)
    return finish(state.tell("ended_early"), "table")
