import pytest

from companion.games.barbacan.board import Plan, reconstruction
from companion.games.parsing import parse
from companion.games.refusals import Malformed

POINTS = {point.id: point for point in reconstruction().points}


def of_kind(*kinds):
    return [point for point in POINTS.values() if point.kind in kinds]


def test_the_board_has_the_rulebooks_facts():
    assert (len(of_kind("start")), len(of_kind("approach"))) == (25, 13)
    assert len({point.radius for point in POINTS.values() if point.radius}) == 4
    rampart = reconstruction().rampart_radius
    crossings = [
        POINTS[other]
        for point in POINTS.values()
        for other in point.lines
        if point.radius > rampart > POINTS[other].radius
    ]
    assert {point.kind for point in crossings} == {"square"}
    assert len(crossings) == 13


def test_our_reconstruction_has_seven_squares_and_no_way_round_the_second_ring():
    assert (len(of_kind("square")), len(of_kind("square", "inside"))) == (7, 25)
    assert all(POINTS[other].kind != "approach" for point in of_kind("approach") for other in point.lines)


def without(points, *names):
    for name in names:
        del points[name]
    for point in points.values():
        point["lines"] = [other for other in point["lines"] if other not in names]


def link(points, one, other):
    points[one]["lines"].append(other)
    points[other]["lines"].append(one)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda p: p["A1"]["lines"].remove("A2"), "board_one_way"),
        (lambda p: p["A1"]["lines"].append("Z9"), "board_line_to_nowhere"),
        (lambda p: p.update(Y={**p["X"], "id": "Y", "lines": []}), "board_unreachable"),
        (lambda p: p.update(Y={**p["A1"], "id": "Y", "lines": []}), "board_unreachable"),
        (lambda p: p.update(Y=p["X"]), "board_point_twice"),
        (lambda p: without(p, "A1", "A3"), "board_too_few_starts"),
        (lambda p: without(p, "X", "D2", "D4"), "board_fortress_too_small"),
        (lambda p: link(p, "B1", "C14"), "board_breach"),
        (lambda p: p["X"].update(id="<b>"), "field_invalid"),
    ],
)
def test_a_board_that_cannot_be_played_is_refused_with_the_cause(spoil, cause):
    plan = reconstruction().model_dump(mode="json")
    points = {point["id"]: point for point in plan["points"]}
    spoil(points)
    with pytest.raises(Malformed, match=cause):
        parse(Plan, plan | {"points": list(points.values())})
