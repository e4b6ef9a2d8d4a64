"""The conditions that several actions share."""

from companion.games.barbarossa.refusals import (
    AlreadyGuessed,
    AppKeepsTurns,
    CurseHoldsFloor,
    ObjectClosed,
    ObjectSolved,
    OwnObject,
    SittingOut,
    StillSculpting,
    VerdictDue,
    WrongPhase,
)
from companion.games.barbarossa.state import Phase, Sculpture, State
from companion.games.refusals import GameOver, LotDue, NotYourTurn


def not_over(state: State) -> None:
    if state.phase == "over":
        raise GameOver()


def in_play(state: State) -> None:
    not_over(state)
    if state.roll_off:
        raise LotDue()
    if state.phase == "sculpting":
        raise StillSculpting()


def takes_part(state: State, seat: int) -> None:
    in_play(state)
    if seat not in state.playing:
        raise SittingOut()


def no_verdict_due(state: State) -> None:
    if state.guess:
        raise VerdictDue(name=state.players[state.guess.label.owner].name)


def turn_goes_on(state: State) -> None:
    in_play(state)
    no_verdict_due(state)
    if state.curser is not None:
        raise CurseHoldsFloor(name=state.players[state.curser].name)


def on_turn(state: State, seat: int, *phases: Phase) -> None:
    turn_goes_on(state)
    assert state.turn is not None
    if seat != state.turn:
        raise NotYourTurn(name=state.players[state.turn].name)
    if state.phase not in phases:
        raise WrongPhase(phase=state.phase)


def entitled(state: State, seat: int, phase: Phase, *, with_token: bool) -> None:
    """To a letter or a guess. Without turns, the table sees to that."""
    if not state.settings.turns:
        takes_part(state, seat)
    elif with_token:
        raise AppKeepsTurns(field="curse")
    elif state.curser == seat:
        in_play(state)
        no_verdict_due(state)
    else:
        on_turn(state, seat, phase)


def sealed_object(state: State, number: int) -> Sculpture:
    if state.sculpture(number).closed:
        raise ObjectClosed()
    return state.sculpture(number)


def open_object(state: State, seat: int, number: int) -> Sculpture:
    sculpture = sealed_object(state, number)
    if sculpture.label.owner == seat:
        raise OwnObject()
    if not sculpture.open_to(seat):
        raise AlreadyGuessed() if seat in sculpture.arrows else ObjectSolved()
    return sculpture
