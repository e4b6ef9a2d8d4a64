"""Things to sculpt on the pad, and a finger that sculpts them with real touch events."""

import math
import random

from companion.tables.pieces import CLAY_ON_THE_PAD, Piece

WIDTHS = {"thin": 4, "medium": 8, "thick": 14}


def oval(x, y, across, down):
    return " ".join(
        f"{x + across * math.cos(n / 2.55):.0f},{y + down * math.sin(n / 2.55):.0f}" for n in range(17)
    )


# Each stroke is a tool, and the points that the finger passes on the plate of 100 by 100.
THINGS = {
    "dog": (
        "medium 32,58 29,80|medium 62,58 66,80|thin 26,50 16,42 14,32|thick 30,52 48,54 64,50|thick 72,38"
        "|medium 76,40 88,44|thin 68,30 63,36 63,45|nail 75,35"
    ),
    "snail": (
        "medium 10,76 40,80 68,78 78,68 80,56|thin 78,54 73,40|thin 83,54 90,42"
        f"|thin {oval(42, 54, 20, 19)}|nail 42,54 47,51 44,45 36,47 33,56 40,64 51,61 55,50 49,40"
    ),
    "fish": f"thin 70,50 90,34 86,50 90,66 70,50|thin {oval(44, 50, 28, 16)}|thin 40,34 50,24 54,34"
    "|nail 26,46|nail 34,40 38,50 34,60|thin 10,34|thin 14,22",
    "flower": "thin 50,50 52,70 49,92|medium 52,76 66,66|thick 50,16|thick 67,28|thick 61,47|thick 39,47"
    "|thick 33,28|medium 50,33",
    "umbrella": "thin 50,14 50,80 46,88 39,86 38,80"
    "|thin 12,48 22,28 50,18 78,28 88,48 68,43 50,48 32,43 12,48"
    "|nail 50,20 36,32 32,42|nail 50,20 64,32 68,42",
    "guitar": f"medium 46,54 78,20|medium 82,16|thin {oval(30, 72, 16, 15)}|thick 43,57"
    f"|nail {oval(38, 63, 4, 4)}|nail 22,74 29,81",
    "lighthouse": "medium 24,88 76,88|thin 42,34 58,34 64,84 36,84 42,34|thin 36,33 64,33|medium 50,23"
    "|thin 36,20 20,14|thin 64,20 80,14|nail 40,50 60,50|nail 38,66 62,66",
    "kangaroo": "medium 40,70 24,82 8,82|thick 44,70 48,54 56,42|medium 48,72 52,84 66,85|medium 60,30 72,33"
    "|thin 58,27 54,16|thin 58,48 68,54",
    "violin": f"thin 50,8 50,50|thin {oval(50, 72, 14, 13)}|thick 50,50|thin 18,70 84,44|nail 50,44 50,76",
    "volcano": "thin 40,42 60,42 86,86 14,86 40,42|thin 50,36 50,20|thin 42,34 32,20|thin 58,34 70,22"
    "|nail 48,44 44,56 50,64 46,74",
    "hedgehog": f"thin {oval(46, 62, 26, 15)}|medium 70,66 86,70|thin 26,52 18,40|thin 38,48 34,34"
    "|thin 50,47 50,32|thin 60,50 66,36|nail 72,64",
    "stapler": "medium 14,72 86,72|thick 20,62 50,52 80,40|medium 18,66",
}


def strokes_of(thing):
    for tool, *points in map(str.split, THINGS[thing].split("|")):
        yield tool, [tuple(map(float, each.split(","))) for each in points]


def pieces_of(thing):
    """About what the pad makes of it, for a test that needs no finger."""
    for tool, points in strokes_of(thing):
        if tool == "nail" or (points[2:] and points[0] == points[-1]):
            yield {"kind": "dent" if tool == "nail" else "lump", "points": points}
        else:
            yield {"kind": "roll", "width": WIDTHS[tool] * (1 if points[1:] else 1.6), "points": points}


def full_figure(seed, share=1.0):
    """Short, thin scribbles until this share of the pad's clay is used, which is the most to paint."""
    rng, pieces, used = random.Random(seed), [], 0
    while used < share * CLAY_ON_THE_PAD - 150:
        x, y = rng.uniform(10, 80), rng.uniform(10, 90)
        points = [(round(x + 2 * step, 1), round(y + rng.uniform(-1, 1), 1)) for step in range(6)]
        pieces.append({"kind": "roll", "width": 4, "points": points})
        used += Piece(**pieces[-1]).clay_used
    return pieces
