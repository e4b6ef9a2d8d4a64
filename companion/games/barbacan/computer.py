"""Barbacan's computer players."""

from companion.games.barbacan import search
from companion.games.barbacan.actions import Move, Place, Vote
from companion.games.barbacan.position import Position, Step
from companion.games.barbacan.view import View
from companion.games.computers import Mind
from companion.games.entries import Action

# Own turns on a square, so that no gate is blocked for ever.
LONGEST_STAY = {"easy": 2, "medium": 8, "hard": 24}
AIMLESS_PERCENT = 45  # of an easy player's moves


def action(view: View, mind: Mind) -> Action | None:
    if view.phase == "vote" and mind.seat not in view.winners + view.voted:
        people = set(range(len(view.inside))) - mind.computers
        return Vote(go_on=not people.issubset(view.winners))
    if view.free_starts:
        return Place(point=_start(view, mind))
    if not view.moves:
        return None
    origin, to = _step(view, mind)
    return Move(**{"from": origin, "to": to})


def _start(view: View, mind: Mind) -> str:
    if mind.level == "easy":
        return mind.pick(view.free_starts)
    position = Position(view)
    ways_in = position.map.ways_in
    queues = [ways_in[point][0][1] for point in position.owner]

    def wait(point: str) -> tuple[int, int]:
        steps, square = ways_in[point][0]
        return steps + (queues.count(square) if mind.level == "hard" else 0), mind.draw(100)

    return min(view.free_starts, key=wait)


def _step(view: View, mind: Mind) -> Step:
    position = Position(view)
    steps = [(origin, to) for origin, targets in view.moves.items() for to in targets]
    stale = [square for square, turns in view.stood.items() if turns >= LONGEST_STAY[mind.level]]
    if leaving := [step for step in steps if step[0] in stale]:
        return mind.pick(leaving)
    if jammed := [square for square in stale if position.is_jammed(square)]:
        # Chance gets a crowded fortress moving, where any fixed plan could go round in circles.
        in_the_way = {point for square in jammed for point in position.map.exits[square]}
        room = [step for step in steps if step[0] in in_the_way]
        if mind.chance(50):
            return mind.pick(room or steps)
    if mind.level == "hard":
        return search.best_step(position, steps, mind)
    if mind.level == "easy" and mind.chance(AIMLESS_PERCENT):
        return mind.pick(steps)
    return position.by_urgency(steps, mind.draw)[0]
