"""What the table is deciding at the moment, as several screens need to know it."""

from typing import Literal

from companion.games.barbarossa.clues import Label
from companion.games.barbarossa.view import OpenQuestion, View
from companion.screens.page_view import PageView

Decision = Literal[
    "sculpting", "play", "verdict", "curse", "answer", "move", "letter", "round1", "round2", "over"
]


def is_paused(play: View) -> bool:
    return bool(play.cursers or play.awaited)


def open_question(play: View) -> OpenQuestion | None:
    """The worded question that waits for its answer now. During a curse it rests."""
    is_open = play.question is not None and play.question.answer is None and not is_paused(play)
    return play.question if is_open else None


def decision_of(play: View) -> Decision:
    """The kind of decision that the table waits for."""
    if is_paused(play):
        return "verdict" if play.awaited else "curse"
    return "answer" if open_question(play) else play.phase


def own_question(play: View, you: int | None) -> OpenQuestion | None:
    """The open question, for the two who can move it on: its asker and its sculptor."""
    question = open_question(play)
    return question if question and you in (question.asker, question.label.owner) else None


def in_a_round(play: View) -> bool:
    return play.phase in ("round1", "round2")


def picking_for(play: View, you: int | None) -> Literal["curse", "turn"] | None:
    """What this player needs a sculpture for: a curse, or their turn's letter or questions."""
    if you in play.cursers:
        return None if play.awaited and play.awaited.seat == you else "curse"
    has_guessed = play.awaited is not None and not play.cursers
    return "turn" if play.turn == you and play.phase != "move" and play.in_play and not has_guessed else None


def in_spotlight(play: View) -> Label | None:
    """The sculpture that is being guessed at, or asked about in this turn."""
    if play.awaited:
        return play.awaited.label
    if not in_a_round(play):
        return None
    return play.subject.label if play.subject else play.question.label if play.question else None


def stand_in_for(view: PageView) -> int | None:
    """The person whom the table waits for, if this viewer could enter their move."""
    play = view.play(View)
    if not (play.in_play and view.may_enter and view.waiting) or view.waited_for or view.you in view.away:
        return None
    (seat,) = view.waiting
    return None if seat in view.computers or own_question(play, view.you) else seat
