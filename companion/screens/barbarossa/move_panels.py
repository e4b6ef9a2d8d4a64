"""The panels for spending Elfstones, and for entering another player's move.

A tap in them is sent for the position that they were opened in, so it can never become the next
player's move.
"""

from typing import NamedTuple

from companion.games.barbarossa import actions
from companion.games.barbarossa.view import OpenQuestion
from companion.games.refusals import NoSuchSeat
from companion.screens.barbarossa.moves import Step, Way, answers, open_question, step_of, verdicts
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
    step: Step | None  # None if the table does not wait for this seat
    way: Way
    elfstones: int
    question: OpenQuestion | None

    @property
    def answers(self) -> dict[str, ButtonValue]:
        return answers(self.seat, None)

    @property
    def verdicts(self) -> tuple[ButtonValue, ButtonValue]:
        return verdicts(self.seat)

    @property
    def values(self) -> dict[str, ButtonValue]:
        plain = (actions.Skip(), actions.Pass(), actions.Withdraw())
        return {each.type: sends(each, on_behalf_of=self.seat) for each in plain}


def ring(asked: PanelRequest) -> Panel:
    play, you = asked.play, asked.view.table.you
    if you is None:
        raise NoSeat()
    model = Ring(asked.view.tab, Way.of(play, you, you), play.scores[you].elfstones)
    return Panel(Section("ring", "barbarossa/panels/ring.html", model), for_one_decision=True)


def stand_in(asked: PanelRequest) -> Panel:
    play, table, seat = asked.play, asked.view.table, asked.number
    if seat is None or seat not in range(len(play.scores)):
        raise NoSuchSeat()
    step = step_of(play) if play.turn is not None and seat in table.waiting else None
    way, elfstones = Way.of(play, seat, table.you), play.scores[seat].elfstones
    model = StandingIn(asked.view.tab, table.names, seat, step, way, elfstones, open_question(play))
    return Panel(Section("standing-in", "barbarossa/panels/stand_in.html", model), for_one_decision=True)
