"""The conditions that several actions share."""

from companion.games.barbarossa.state import Phase, Sculpture, State
from companion.games.refusals import Illegal


def in_play(state: State) -> None:
    if state.phase == "over":
        raise Illegal("game_over")
    if state.roll_off:
        raise Illegal("lot_due")
    if state.phase == "sculpting":
        raise Illegal("still_sculpting")


def no_verdict_due(state: State) -> None:
    if state.guess:
        raise Illegal("verdict_due", name=state.players[state.guess.label.owner].name)


def turn_goes_on(state: State) -> None:
    in_play(state)
    no_verdict_due(state)
    if state.curser is not None:
        raise Illegal("curse_holds_floor", name=state.players[state.curser].name)


def on_turn(state: State, seat: int, *phases: Phase) -> None:
    turn_goes_on(state)
    assert state.turn is not None
    if seat != state.turn:
        raise Illegal("not_your_turn", name=state.players[state.turn].name)
    if state.phase not in phases:
        raise Illegal("wrong_phase", phase=state.phase)


def on_turn_or_cursing(state: State, seat: int, phase: Phase) -> None:
    if state.curser == seat:
        in_play(state)
        no_verdict_due(state)
    else:
        on_turn(state, seat, phase)


def open_object(state: State, seat: int, number: int) -> Sculpture:
    sculpture = state.sculpture(number)
    if sculpture.label.owner == seat:
        raise Illegal("own_object")
    if not sculpture.open_to(seat):
        raise Illegal("already_guessed" if seat in sculpture.arrows else "object_solved")
    return sculpture
