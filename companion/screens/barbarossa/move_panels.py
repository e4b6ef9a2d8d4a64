"""The panels for spending Elfstones, and for entering another player's move.

They do not follow the game. A tap is sent for the position that they were opened in, so it can never
become the next player's move.
"""

from typing import Literal, NamedTuple

from companion.games.barbarossa import actions
from companion.games.refusals import NoSuchSeat
from companion.screens.barbarossa.moves import Question, Way, awaits_answer, verdicts
from companion.screens.buttons import ButtonValue, sends
from companion.screens.page_view import Panel, PanelRequest, Tab
from companion.screens.section import Section
from companion.tables.refusals import NoSeat


class Ring(NamedTuple):
    tab: Tab
    way: Way
    elfstones: int


class StandingIn(NamedTuple):
    tab: Tab
    names: tuple[str, ...]
    seat: int
    step: Literal["move", "letter", "round1", "round2", "answer", "verdict", "nothing"]
    way: Way
    elfstones: int
    question: Question | None

    @property
    def verdicts(self) -> tuple[ButtonValue, ButtonValue]:
        return verdicts(self.seat)

    @property
    def ending(self) -> ButtonValue:
        return sends(actions.Skip() if self.step == "round1" else actions.Pass(), on_behalf_of=self.seat)


def ring(asked: PanelRequest) -> Panel:
    play, you = asked.play, asked.view.table.you
    if you is None:
        raise NoSeat()
    model = Ring(asked.view.tab, Way.of(play, you, you), play.scores[you].elfstones)
    return Panel(Section("ring", "barbarossa/panels/ring.html", model))


def stand_in(asked: PanelRequest) -> Panel:
    play, table, seat = asked.play, asked.view.table, asked.number
    if seat is None or seat not in range(len(play.scores)):
        raise NoSuchSeat()
    way, elfstones = Way.of(play, seat, table.you), play.scores[seat].elfstones
    model = StandingIn(asked.view.tab, table.names, seat, "nothing", way, elfstones, None)
    if play.awaited and play.awaited.label.owner == seat:
        model = model._replace(step="verdict")
    elif play.turn == seat and not (play.cursers or play.awaited):
        assert play.phase not in ("sculpting", "over")
        model = model._replace(step=play.phase)
        if play.question and awaits_answer(play):
            question = Question(table.names, play.question, None, table.you, with_answers=True)
            model = model._replace(step="answer", question=question)
    return Panel(Section("stand-in", "barbarossa/panels/stand_in.html", model))
