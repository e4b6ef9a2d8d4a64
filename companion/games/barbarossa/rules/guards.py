"""The conditions that several actions share."""

from collections.abc import Set

from companion.games.barbarossa.state import Phase, Sculpture, State
from companion.games.refusals import Illegal, Stale


def not_over(state: State) -> None:
    if state.phase == "over":
        raise Illegal("game_over")


def in_play(state: State) -> None:
    not_over(state)
    if state.roll_off:
        raise Illegal("lot_due")
    if state.phase == "sculpting":
        raise Illegal("still_sculpting")


def takes_part(state: State, seat: int) -> None:
    in_play(state)
    if seat not in state.playing:
        raise Illegal("sitting_out")


def no_verdict_due(state: State) -> None:
    if state.guess:
        raise Illegal("verdict_due", name=state.names[state.guess.label.owner])


def turn_goes_on(state: State) -> None:
    in_play(state)
    no_verdict_due(state)
    if state.curser is not None:
        raise Illegal("curse_holds_floor", name=state.names[state.curser])


def on_turn(state: State, seat: int, *phases: Phase) -> None:
    turn_goes_on(state)
    assert state.turn is not None
    if seat != state.turn:
        raise Illegal("not_your_turn", name=state.names[state.turn])
    if state.phase not in phases:
        raise Illegal("wrong_phase", phase=state.phase)


def entitled(state: State, seat: int, phase: Phase, *, with_token: bool) -> None:
    """To a letter or a guess. Without turns, the table sees to that."""
    if not state.settings.turns:
        takes_part(state, seat)
    elif with_token:
        raise Illegal("app_keeps_turns", field="curse")
    elif state.curser == seat:
        in_play(state)
        no_verdict_due(state)
    else:
        on_turn(state, seat, phase)


def decisions_of_a_try(state: State, seat: int) -> tuple[str, ...]:
    """A letter or guess that was meant as a curse must not use up the turn's own, nor the other way round."""
    if not state.settings.turns:
        return ()
    return (f"curse {seat}",) if state.curser == seat else (f"curse {seat}", "turn")


def no_question_unseen(state: State, unseen: Set[str]) -> None:
    """A tap must not drop a question that its sender has not seen."""
    if state.subject and state.subject.text and "answer" in unseen:
        raise Stale("stale", subject=state.subject)


def sealed_object(state: State, number: int) -> Sculpture:
    if state.sculpture(number).closed:
        raise Illegal("object_closed")
    return state.sculpture(number)


def open_object(state: State, seat: int, number: int) -> Sculpture:
    sculpture = sealed_object(state, number)
    if sculpture.label.owner == seat:
        raise Illegal("own_object")
    if not sculpture.open_to(seat):
        raise Illegal("already_guessed") if seat in sculpture.arrows else Illegal("object_solved")
    return sculpture
