"""The reveal, and its pages: each object without its word and with it, the favourite, and the result."""

from companion.games.barbarossa.rules.action import BarbarossaAction
from companion.games.barbarossa.rules.trial import trial
from companion.games.barbarossa.state import State
from companion.games.entries import Entry
from companion.games.refusals import Illegal


class Reveal(BarbarossaAction):
    type = "reveal"
    opens_secrets = True
    turns_the_page = True
    fits_a_full_log = True
    all: bool = False  # straight to the result

    def apply(self, state: State, entry: Entry) -> State:
        if state.phase != "over":
            raise Illegal("game_not_over")
        if state.revealed:
            raise Illegal("already_revealed")
        state = state._replace(revealed=True).announce("revealed", entry.actor)
        return _turn_to(state, len(state.objects) + 1 if self.all else 1, with_word=False)


class Uncover(BarbarossaAction):
    """Turns the finale's page on every screen at once: to the next word, unless a field says otherwise."""

    type = "uncover"
    in_the_open = True
    for_everyone = True
    turns_the_page = True
    fits_a_full_log = True
    all: bool = False
    beat: bool = False  # half a step: from a sculpture to its word, or from there to the next sculpture
    back: bool = False  # half a step back
    again: bool = False  # to the first sculpture
    verdict: bool = False  # it stays, and the stamp falls on its trial
    favourite: bool = False  # to the page before the result

    def apply(self, state: State, entry: Entry) -> State:
        result = len(state.objects) + 1
        if not state.revealed:
            raise Illegal("not_revealed")
        if self.again or self.back:
            return _turn_to(state, 1, with_word=False) if self.again else _turn_back(state)
        if state.uncovered == result and (state.word_shown or self.favourite or self.verdict):
            raise Illegal("already_revealed")
        if self.verdict:
            if not trial(state, state.uncovered):
                raise Illegal("no_objection")
            return state._replace(votes=state.votes._replace(decided=state.votes.decided | {state.uncovered}))
        if self.favourite:
            return state._replace(uncovered=result, word_shown=False)
        if self.beat and not self.all and not state.word_shown and state.uncovered < result:
            return state._replace(word_shown=True)
        return _turn_to(
            state, result if self.all else min(state.uncovered + 1, result), with_word=not self.beat
        )

    def decisions(self, state: State, entry: Entry) -> tuple[str, ...]:
        return () if self.all else ("page",)


def _turn_to(state: State, page: int, *, with_word: bool) -> State:
    while page <= len(state.objects) and state.sculpture(page).closed:
        page += 1
    is_result = page > len(state.objects)
    word_shown = with_word or is_result or not state.sculpture(page).word
    return state._replace(uncovered=page, word_shown=word_shown, result_shown=state.result_shown or is_result)


def _turn_back(state: State) -> State:
    if state.word_shown and state.uncovered <= len(state.objects) and state.sculpture(state.uncovered).word:
        return state._replace(word_shown=False)
    earlier = [each.label.number for each in state.objects[: state.uncovered - 1] if not each.closed]
    if not earlier:
        raise Illegal("first_page")
    return _turn_to(state, earlier[-1], with_word=True)


def shown_hats(state: State) -> tuple[int, ...]:
    """Each penalty counts from the moment that its word is shown."""
    assert state.ending
    hats = list(state.ending.hats)
    for each in state.ending.penalties:
        if each.label.number < state.uncovered + state.word_shown:
            hats[each.label.owner] += each.points
    return tuple(hats)
