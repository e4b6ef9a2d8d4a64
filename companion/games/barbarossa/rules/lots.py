"""The referee's roll-off: for who begins, and between two who cursed together."""

from pydantic import JsonValue

from companion.games import entries
from companion.games.barbarossa.rules.action import BarbarossaAction
from companion.games.barbarossa.rules.curses import give_floor
from companion.games.barbarossa.rules.turn import begin_play
from companion.games.barbarossa.state import State
from companion.games.entries import Draw, Entry
from companion.games.refusals import Illegal


class Lot(entries.Lot, BarbarossaAction):
    def apply(self, state: State, entry: Entry) -> State:
        if not state.roll_off:
            raise Illegal("no_lot_due")
        if self.first not in state.roll_off:
            raise Illegal("not_in_the_lot")
        state = state.announce("won_roll_off", self.first, rolls=self.rolls)
        follows = begin_play if state.phase == "sculpting" else give_floor
        return follows(state, self.first)._replace(roll_off=())


def roll_off(seats: tuple[int, ...], draw: Draw) -> Lot:
    """The highest wins, and those tied for it roll again."""
    rolls: list[JsonValue] = []
    while len(seats) > 1:
        values = {seat: draw(6) + 1 for seat in seats}
        rolls += [{"seat": seat, "value": value} for seat, value in values.items()]
        seats = tuple(seat for seat in seats if values[seat] == max(values.values()))
    return Lot(first=seats[0], rolls=rolls)
