"""The panels for spending Elfstones, and for entering another player's move.

A tap in them is sent for the position that they were opened in, so it can never become the next
player's move.
"""

from companion.games.refusals import NoSuchSeat
from companion.screens.absence import may_be_left
from companion.screens.barbarossa.moves import open_question, step_of, tiles_ahead
from companion.screens.page_view import Panel, PanelRequest
from companion.tables.refusals import Forbidden


def ring(asked: PanelRequest) -> Panel:
    play, you = asked.play, asked.view.you
    if you is None:
        raise Forbidden("no_seat")
    ahead, elfstones = tiles_ahead(play, you), play.scores[you].elfstones
    return Panel("barbarossa/panels/ring.html", for_one_decision=True, ahead=ahead, elfstones=elfstones)


def stand_in(asked: PanelRequest) -> Panel:
    play, seat = asked.play, asked.number
    if seat is None or seat not in range(len(play.scores)):
        raise NoSuchSeat()
    return Panel(
        "barbarossa/panels/stand_in.html",
        for_one_decision=True,
        seat=seat,
        step=step_of(play) if play.turn is not None and seat in asked.view.waiting else None,
        ahead=tiles_ahead(play, seat),
        elfstones=play.scores[seat].elfstones,
        question=open_question(play),
        may_go_on=seat in may_be_left(asked.view),
    )
