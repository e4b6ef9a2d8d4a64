"""Applies one entry: the action's own rule, then everything that follows by itself."""

from collections.abc import Hashable, Mapping
from typing import cast

from companion.games.barbarossa.rules import absence, corrections, curses, finale, letters, lots, turn
from companion.games.barbarossa.rules.action import BarbarossaAction
from companion.games.barbarossa.rules.scoring import end_after_last_lap, end_if_due
from companion.games.barbarossa.rules.sealing import Seal
from companion.games.barbarossa.state import State
from companion.games.entries import Action, Draw, Entry
from companion.games.refusals import Illegal

__all__ = ["corrections", "finale"]  # importing them adds their actions


def apply(state: State, entry: Entry) -> State:
    action, before, turns = entry.action, state, state.settings.turns
    assert isinstance(action, BarbarossaAction)
    if action.with_turns not in (None, turns):
        raise Illegal("app_keeps_turns") if turns else Illegal("needs_turns")
    state = cast(State, action.apply(before, entry))
    if action.is_remark:
        return state
    if state.phase != "over":
        state = end_if_due(state)
    state = end_after_last_lap(turn.drop_what_has_closed(curses.drop_those_who_cannot(state)))
    if entry.by == "referee":
        state = state._replace(entered_by_referee=state.entered_by_referee.insert(entry.number))
    return state._replace(first_seen=_first_seen(before, state))


def _first_seen(before: State, after: State) -> Mapping[tuple[str, int | None], int]:
    """Notes the turn in which each kind of event and each tile first came up, for anyone and for its seat."""
    topics = [
        (each["tile"] if each.kind in ("rolled", "spent") else each.kind, each.seat) for each in after.events
    ]
    if before.guess and not after.guess:
        topics.append(("verdict", before.guess.label.owner))
    new = {key: before.turns_begun for topic, seat in topics for key in ((topic, seat), (topic, None))}
    new = {key: turn for key, turn in new.items() if key not in after.first_seen}
    return {**after.first_seen, **new} if new else after.first_seen


def take_back(earlier: State, later: State, entry: Entry) -> State:
    if isinstance(entry.action, Seal):  # so that the words need not be typed again
        earlier = earlier.with_player(entry.actor, unsealed_words=entry.action.words)
    return letters.keep_seen(earlier, later, entry)._replace(remarks=later.remarks)


def referee_action(state: State, draw: Draw) -> tuple[int | None, Action] | None:
    return (None, lots.roll_off(state.roll_off, draw)) if state.roll_off else absence.answer_for_absent(state)


def decisions(state: State) -> dict[str, Hashable]:
    page = state.uncovered
    return {
        "turn": (state.turns_begun, state.phase),
        "answer": state.subject and state.subject.entry,
        "verdict": state.guess and state.guess.entry,
        "floor": state.cursers[0].entry if state.cursers else None,
        "page": (page, state.word_shown, page in state.votes.objected_to, page in state.votes.decided),
        **{f"curse {each.seat}": (each.entry, each.spent) for each in state.cursers},
    }
