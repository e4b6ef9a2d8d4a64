"""Whole games among computers, through the gate."""

import random
import time

from companion.games.catalog import GAMES
from companion.games.parsing import parse
from companion.tables.play import computers, gate
from companion.tables.play.timeline import Timeline
from companion.tables.seating import lobby
from companion.tables.table import Seat, Table, World


def play(key, levels, seed, longest=5000, **settings):
    """The finished table, and the seconds that each decision took. A refused action raises."""
    game, world, times = GAMES[key], World(lambda: 0, random.Random(seed).randrange), []
    seats = tuple(
        Seat(lobby.COMPUTER_NAMES[number], None, number, level=level, language=("en", "de")[seed % 2])
        for number, level in enumerate(levels)
    )
    table = Table("CODE", game, parse(game.settings, settings), "host", 0, seats)
    table = table.revised(timeline=gate.with_lot(Timeline.begin(game, table.names, table.settings), world))
    while not table.timeline.status.over:
        assert len(times) < longest, f"{key} with seed {seed} does not end"
        began = time.perf_counter()
        chosen = computers.next_action(table, world)
        times.append(time.perf_counter() - began)
        table = gate.act_as_computer(table, *chosen, world)
    return table, times
