"""Who is waited for, and what is being decided. A tap is refused if its decision has changed meanwhile."""

from collections.abc import Hashable

from companion.games.barbarossa import actions
from companion.games.barbarossa.state import State
from companion.games.entries import Entry, SkipTurn

_ABOUT_A_GUESS_OR_PAGE = (actions.Verdict, actions.VoidGuess, actions.Uncover)


def waiting(state: State) -> tuple[int, ...]:
    if state.phase == "sculpting":
        return state.unsealed()
    if state.guess:
        return (state.guess.label.owner,)
    if state.curser is not None:
        return (state.curser,)
    return () if state.turn is None else (state.turn,)


def answering(state: State) -> int | None:
    """The sculptor whom a worded question waits for. A curse or a verdict comes first."""
    if state.subject and state.subject.text and not (state.guess or state.claims):
        return state.subject.label.owner
    return None


def decisions(state: State) -> dict[str, Hashable]:
    return {
        "turn": (state.turns_begun, state.phase),
        "answer": state.subject and state.subject.entry,
        "verdict": state.guess and state.guess.entry,
        "floor": state.claims[0].entry if state.claims else None,
        "page": (state.uncovered, state.word_shown),
        **{f"claim {claim.seat}": (claim.entry, claim.spent) for claim in state.claims},
    }


def concerns(state: State, entry: Entry) -> tuple[str, ...]:
    own_claim = f"claim {entry.seat}"
    if not state.settings.turns and not isinstance(entry.action, _ABOUT_A_GUESS_OR_PAGE):
        return ()
    match entry.action:
        case actions.Roll() | actions.Spend() | actions.Ask() | actions.Skip() | actions.Pass() | SkipTurn():
            return ("turn",)
        case actions.AskLetter() | actions.Guess():
            # A letter meant as a curse must not use up the turn's own, nor the other way round.
            return (own_claim,) if state.curser == entry.seat else (own_claim, "turn")
        case actions.Answer() | actions.Retract():
            return ("answer",)
        case actions.Verdict() | actions.VoidGuess():
            return ("verdict",)
        case actions.Withdraw():
            return (own_claim,)
        case actions.Tie():
            return ("floor",)
        case actions.Uncover(all=False):
            return ("page",)
    return ()
