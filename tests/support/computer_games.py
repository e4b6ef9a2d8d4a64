"""Whole games among computers, through the gate."""

import random
import time

from companion.games.catalog import GAMES
from companion.games.computers import LEVELS, Mind
from companion.games.parsing import parse
from companion.tables.live import computers
from companion.tables.play import gate
from companion.tables.seating import lobby
from companion.tables.table import Seat, Table, World
from companion.tables.timeline import Timeline
from tests.support.records import Referee


def play(key, levels, seed, longest=5000, **settings):
    """The finished table, and the seconds that each decision took. A refused action raises."""
    game, world, times = GAMES[key], World(lambda: 0, random.Random(seed).randrange), []
    seats = tuple(
        Seat(lobby.COMPUTER_NAMES[number], None, number, level=level, language=("en", "de")[seed % 2])
        for number, level in enumerate(levels)
    )
    table = Table("CODE", game, parse(game.settings, settings), "host", 0, seats)
    table = table.revised(
        timeline=gate.with_referee(
            Timeline.begin(game, table.names, table.settings, game.newest_rules), world
        )
    )
    while not table.timeline.status.over:
        assert len(times) < longest, f"{key} with seed {seed} does not end"
        began = time.perf_counter()
        chosen = computers.next_action(table, world)
        times.append(time.perf_counter() - began)
        table = gate.act_as_computer(table, *chosen, world)
    return table, times


def spar(players, seed, square_limit, longest=600):
    """A game of Barbacan among levels and partners' classes, to its first winner: that seat, or None."""
    game, rng = Referee("barbacan", len(players), square_limit=square_limit), random.Random(seed)
    game.do(None, "lot", first=seed % len(players))
    partners = {seat: each(seat, rng) for seat, each in enumerate(players) if each not in LEVELS}
    for _ in range(longest * len(players) // 2):
        if (seat := game.state.turn) is None:
            break
        view = game.timeline.view(seat)
        if seat not in partners:
            action = game.game.computer_action(view, Mind(seat, players[seat], rng.randrange))
            game.do(seat, action.type, **action.model_dump(by_alias=True))
        elif view.free_starts:
            game.do(seat, "place", point=partners[seat].place(view))
        else:
            game.do(seat, "move", **dict(zip(("from", "to"), partners[seat].move(view), strict=True)))
    return next(iter(game.state.winners), None)
