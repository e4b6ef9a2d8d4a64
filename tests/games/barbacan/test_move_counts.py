"""Move generation against a naive generator that shares only the board file with it."""

import json
import random
from importlib.resources import files

import pytest

from companion.games.barbacan import rules
from companion.games.barbacan.movement import legal_moves
from companion.games.barbacan.rules import Move
from companion.games.entries import Entry
from tests.support.bots import barbacan_move
from tests.support.records import Referee

POINTS = json.loads(files("companion.games.barbacan").joinpath("board.json").read_bytes())["points"]
KIND = {point["id"]: point["kind"] for point in POINTS}
LINES = {(point["id"], other) for point in POINTS for other in point["lines"]}
WITHIN = ("square", "inside")


def naive_moves(stones, seat, limit):
    """`stones` maps a point to (seat, has been on a square, turns on it)."""
    found = [
        (origin, to)
        for origin, to in LINES
        if origin in stones and stones[origin][0] == seat and to not in stones
        if KIND[origin] not in WITHIN or KIND[to] in WITHIN
        if KIND[to] != "square" or not stones[origin][1]
    ]
    return [move for move in found if limit and stones[move[0]][2] >= limit] or found


def naive_count(stones, seat, players, limit, depth):
    if not depth:
        return 1
    seat = next(
        each % players for each in range(seat, seat + players) if naive_moves(stones, each % players, limit)
    )
    total = 0
    for origin, to in naive_moves(stones, seat, limit):
        after = {
            point: (owner, been, stood + (owner == seat and KIND[point] == "square"))
            for point, (owner, been, stood) in stones.items()
            if point != origin
        }
        after[to] = (seat, stones[origin][1] or KIND[to] == "square", 0)
        won = all(KIND[point] in WITHIN for point, stone in after.items() if stone[0] == seat)
        total += 1 if won else naive_count(after, seat + 1, players, limit, depth - 1)
    return total


def count(state, depth):
    if not depth or state.phase != "move":
        return 1
    moves = (Move(**{"from": a, "to": b}) for a, ends in legal_moves(state, state.turn).items() for b in ends)
    return sum(count(rules.apply(state, Entry(0, state.turn, move)), depth - 1) for move in moves)


@pytest.mark.parametrize(
    ("players", "limit", "played", "depth"), [(2, 0, 24, 3), (2, 2, 75, 3), (3, 2, 60, 3), (6, 0, 70, 4)]
)
def test_both_generators_count_the_same_games(players, limit, played, depth):
    game, rng = (
        Referee("barbacan", players, square_limit=limit).do(None, "lot", first=0),
        random.Random(played),
    )
    for _ in range(played):
        type, fields = barbacan_move(game.state, rng)
        game.do(game["turn"], type, **fields)
    state = game.state
    stones = {name: (s.seat, KIND[name] in WITHIN, s.stood) for name, s in state.stones.items()}
    assert count(state, depth) == naive_count(stones, state.turn, players, limit, depth) > 100
