"""A board that a host supplies. It is checked more closely than one that a stored game brings along."""

import cmath
import math
import re
from collections.abc import Mapping
from itertools import combinations
from typing import Any

from companion.games.barbacan.board import Plan
from companion.games.parsing import parse
from companion.games.refusals import Malformed

LEAST_DISTANCE = 0.04  # of the board's radius; any nearer, and one stone would hide the other

_IN_A_POINT = re.compile(r"points\.(\d+)\.(\w+)(?:\.(\d+))?")


def read_plan(data: Mapping[str, Any]) -> Plan:
    """A refusal names the point, which a person can find in the file, and not its number."""
    try:
        plan = parse(Plan, data)
    except Malformed as refusal:
        if not (place := _IN_A_POINT.fullmatch(refusal.field or "")):
            raise
        point, key, item = data["points"][int(place[1])], place[2], place[3]
        refusal.field = f"point {str(point.get('id', int(place[1]) + 1))[:20]}, {key}"
        if refusal.code == "field_invalid" and (key == "id" or item):
            name = point[key][int(item)] if item else point[key]
            raise Malformed("board_bad_name", name=str(name)[:20], field=refusal.field) from None
        raise
    check_spacing(plan)
    return plan


def check_spacing(plan: Plan) -> None:
    places = {point.id: cmath.rect(point.radius, math.radians(point.degrees)) for point in plan.points}
    for point, other in combinations(places, 2):
        if abs(places[point] - places[other]) < LEAST_DISTANCE:
            raise Malformed("board_points_overlap", point=point, other=other)
