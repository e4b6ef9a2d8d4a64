"""The referee's roll-off: for who begins, and between two who cursed together."""

from dataclasses import replace

from pydantic import JsonValue

from companion.games.barbarossa import events
from companion.games.barbarossa.rules.curses import give_floor
from companion.games.barbarossa.rules.turn import begin_play
from companion.games.barbarossa.state import State
from companion.games.entries import Entry, Lot
from companion.games.protocol import Draw
from companion.games.refusals import NoLotDue, NotInTheLot


def roll_off(seats: tuple[int, ...], draw: Draw) -> Lot:
    """The highest wins, and those tied for it roll again."""
    rolls: list[JsonValue] = []
    while len(seats) > 1:
        values = {seat: draw(6) + 1 for seat in seats}
        rolls += [{"seat": seat, "value": value} for seat, value in values.items()]
        seats = tuple(seat for seat in seats if values[seat] == max(values.values()))
    return Lot(first=seats[0], rolls=rolls)


def settle(state: State, entry: Entry, action: Lot) -> State:
    if not state.roll_off:
        raise NoLotDue()
    if action.first not in state.roll_off:
        raise NotInTheLot()
    state = state.announce(events.WonRollOff(seat=action.first, rolls=action.rolls))
    follows = begin_play if state.phase == "sculpting" else give_floor
    return replace(follows(state, action.first), roll_off=())
