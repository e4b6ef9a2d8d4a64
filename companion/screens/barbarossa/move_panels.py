"""The panels that a move needs: more questions, a note, spending, and entering another player's move."""

from companion.games.barbarossa.clues import Label
from companion.games.barbarossa.view import View
from companion.games.barbarossa.words import deck
from companion.games.refusals import Forbidden, Missing
from companion.screens.absence import may_be_left
from companion.screens.barbarossa.cards import face
from companion.screens.barbarossa.dock import ring
from companion.screens.barbarossa.moves import decision_of, open_question
from companion.screens.barbarossa.sculpture import answers_in, may_note
from companion.screens.page_view import Panel, PanelRequest
from companion.screens.section import empty


def label_of(asked: PanelRequest) -> Label:
    play = asked.view.play(View)
    if asked.number is None or not 1 <= asked.number <= len(play.sculptures):
        raise Missing("no_page")
    return play.sculptures[asked.number - 1].label


def picture(asked: PanelRequest) -> Panel:
    number = label_of(asked).number
    return Panel(
        "barbarossa/panels/picture.html",
        face=face(asked.view, asked.view.play(View), number),
        facts=asked.view.play(View).facts[number - 1],
    )


def questions(asked: PanelRequest) -> Panel:
    label = label_of(asked)
    offer = deck.offer(dict(answers_in(asked.view.play(View).facts[label.number - 1])))
    return Panel("barbarossa/panels/questions.html", for_one_decision=True, label=label, offer=offer)


def note(asked: PanelRequest) -> Panel:
    label, play = label_of(asked), asked.view.play(View)
    if not may_note(asked.view, play, label):
        raise Forbidden("no_seat")
    settled = [key for key, _ in answers_in(play.facts[label.number - 1])]
    if (question := open_question(play)) and question.label == label and question.question:
        settled.append(question.question.key)
    return Panel("barbarossa/panels/note.html", label=label, settled=settled)


def spend(asked: PanelRequest) -> Panel:
    seat = asked.seat.seat
    return Panel(
        "barbarossa/panels/spend.html", seat=seat, elfstones=asked.view.play(View).scores[seat].elfstones
    )


def who(asked: PanelRequest) -> Panel:
    """On a table screen that holds seats: which of them wants a letter or a guess."""
    view, play = asked.view, asked.view.play(View)
    shown = face(view, play, label_of(asked).number)
    closed_to = {shown.label.owner, *shown.arrows, *view.away} if len(shown.arrows) < 2 else set(view.yours)
    return Panel(
        "barbarossa/panels/who.html", face=shown, seats=[s for s in view.yours if s not in closed_to]
    )


def stand_in(asked: PanelRequest) -> Panel:
    """A tap in it is sent for the position that it was opened in, so it never becomes the next move."""
    play, seat = asked.view.play(View), asked.seat.seat
    step = decision_of(play) if play.in_play and seat in asked.view.waiting else None
    return Panel(
        "barbarossa/panels/stand_in.html",
        ring(play, seat, for_another=True) if step == "move" else empty("board"),
        for_one_decision=True,
        seat=seat,
        step=step,
        question=open_question(play),
        may_go_on=seat in may_be_left(asked.view),
    )
