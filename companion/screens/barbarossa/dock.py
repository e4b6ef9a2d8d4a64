"""The actions that are legal now, under a player's thumb."""

from typing import NamedTuple

from companion.games.barbarossa import actions
from companion.games.barbarossa.view import Hand, View
from companion.games.refusals import Illegal
from companion.screens.barbarossa import open_moves, private_moves
from companion.screens.buttons import ButtonValue, sends
from companion.screens.page_view import PageView
from companion.screens.section import Section, empty


class Claiming(NamedTuple):
    may_tie: bool

    @property
    def tie(self) -> ButtonValue:
        return sends(actions.Tie())

    @property
    def withdraw(self) -> ButtonValue:
        return sends(actions.Withdraw())


class MyTurn(NamedTuple):
    turn: int

    @property
    def end_their_turn(self) -> ButtonValue:
        return sends(actions.Pass(), on_behalf_of=self.turn)


class CurseButton(NamedTuple):
    refusal: type[Illegal] | None

    @property
    def curse(self) -> ButtonValue:
        return sends(actions.Curse())


def dock(view: PageView, play: View, hand: Hand, you: int) -> tuple[Section, ...]:
    paused = bool(play.cursers or play.awaited)
    return (
        open_moves.stack("moves", *_moves(view, play, hand, you, paused=paused)),
        open_moves.way_out(view, play),
        _endings(play, hand, you, paused=paused),
        Section("curse", "barbarossa/sections/curse.html", CurseButton(hand.curse_refusal)),
    )


def _moves(view: PageView, play: View, hand: Hand, you: int, *, paused: bool) -> list[Section]:
    assert play.turn is not None
    on_turn, mode = play.turn == you, private_moves.guess_mode(play, you)
    if play.awaited and hand.to_judge:
        return [private_moves.judging(play.awaited.entry, hand.to_judge)]
    if mode == "curse":
        return [private_moves.guess_form(view, hand, mode)]
    if on_turn and play.phase in ("round1", "round2") and not _awaits_verdict(play, you):
        return [
            open_moves.subjects(play, None, paused=paused),
            open_moves.answers(play, you, paused=paused),
            private_moves.wording(view, play, paused=paused),
            private_moves.guess_form(view, hand, mode) if mode == "round2" else empty("no-guess"),
        ]
    if paused:
        return []
    if on_turn and play.phase == "move":
        return [open_moves.moving(play, play.scores[you], None)]
    if on_turn:
        return [private_moves.letter_form(view, hand)]
    is_asked = play.subject is not None and play.subject.label.owner == you
    entering = open_moves.entering(view, play, play.turn, f"for-{play.turn}")
    return [open_moves.answers(play, you), entering] if is_asked else [entering]


def _awaits_verdict(play: View, you: int) -> bool:
    return play.awaited is not None and play.awaited.seat == you


def _endings(play: View, hand: Hand, you: int, *, paused: bool) -> Section:
    assert play.turn is not None
    if you in play.cursers and not _awaits_verdict(play, you):
        return Section("endings", "barbarossa/sections/claiming.html", Claiming(hand.may_tie))
    if play.turn == you:
        return open_moves.endings("endings", play, None, paused=paused)
    if play.phase != "move" and not paused and you == (play.turn + 1) % len(play.scores):
        return Section("endings", "barbarossa/sections/my_turn.html", MyTurn(play.turn))
    return empty("endings")
