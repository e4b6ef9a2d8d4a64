"""The reveal, and its pages: each object without its word and then with it, and last the result."""

from dataclasses import replace

from companion.games.barbarossa import events
from companion.games.barbarossa.actions import Reveal, Uncover
from companion.games.barbarossa.refusals import (
    AlreadyRevealed,
    FirstPage,
    FlaggedWording,
    NotRevealed,
    OwnWording,
)
from companion.games.barbarossa.state import State
from companion.games.entries import Entry
from companion.games.protocol import Remarks
from companion.games.refusals import GameNotOver


def reveal(state: State, entry: Entry, action: Reveal) -> State:
    if state.phase != "over":
        raise GameNotOver()
    if state.revealed:
        raise AlreadyRevealed()
    state = replace(state, revealed=True).announce(events.Revealed(seat=entry.actor))
    return _turn_to(state, len(state.objects) + 1 if action.all else 1, with_word=False)


def uncover(state: State, entry: Entry, action: Uncover) -> State:
    result = len(state.objects) + 1
    if not state.revealed:
        raise NotRevealed()
    if action.again or action.back:
        return _turn_to(state, 1, with_word=False) if action.again else _turn_back(state)
    if state.uncovered == result:
        raise AlreadyRevealed()
    if action.beat and not action.all and not state.word_shown:
        return replace(state, word_shown=True)
    return _turn_to(state, result if action.all else state.uncovered + 1, with_word=not action.beat)


def _turn_to(state: State, page: int, *, with_word: bool) -> State:
    while page <= len(state.objects) and state.sculpture(page).closed:
        page += 1
    is_result = page > len(state.objects)
    word_shown = with_word or is_result or not state.sculpture(page).word
    return replace(state, uncovered=page, word_shown=word_shown, result_shown=state.result_shown or is_result)


def _turn_back(state: State) -> State:
    if state.word_shown and state.uncovered <= len(state.objects) and state.sculpture(state.uncovered).word:
        return replace(state, word_shown=False)
    earlier = [each.label.number for each in state.objects[: state.uncovered - 1] if not each.closed]
    if not earlier:
        raise FirstPage()
    return _turn_to(state, earlier[-1], with_word=True)


def shown_hats(state: State) -> tuple[int, ...]:
    """Each penalty counts from the moment that its word is shown."""
    assert state.ending
    hats = list(state.ending.hats)
    for each in state.ending.penalties:
        if each.label.number < state.uncovered + state.word_shown:
            hats[each.label.owner] += each.points
    return tuple(hats)


def check_caption(state: State, remarks: Remarks, number: int, seat: int) -> None:
    """Once the words are out, a new wording must not talk an answer out of a doubt or a flag."""
    if not state.revealed or number not in state.spoken_entries:
        return
    if next(each for each in state.answers if each.entry == number).label.owner == seat:
        raise OwnWording()
    if remarks.flags.get(number) and number in remarks.captions:
        raise FlaggedWording()
