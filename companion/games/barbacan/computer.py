"""Barbacan's computer players."""

from companion.games.barbacan import search
from companion.games.barbacan.position import Position, Step
from companion.games.barbacan.rules import Move, Place, Vote
from companion.games.barbacan.styles import STUBBORN, step_in
from companion.games.barbacan.view import View
from companion.games.computers import Mind
from companion.games.entries import Action

# Own turns in which nobody has entered, after which it leaves a square, so that no gate is blocked for ever.
LONGEST_STAY = {"easy": 2, "medium": 8}
LONGEST_STAND_OFF = 48  # the same for hard, in everyone's turns, since the whole table has to sit through it
TURNS_TO_ENTER = 3  # what hard adds for each free square, so that it gives up one at a time
AIMLESS_PERCENT = 45  # of an easy player's moves
WANDERING_PERCENT = 25  # of a medium player's
CROWDED = 4  # from this many players on, nobody can count on more than two squares
STEP_APART = 0.3  # what each step from an own stone to a square counts as, against a rival's stone before it


def action(view: View, mind: Mind) -> Action | None:
    if view.phase == "vote" and mind.seat not in view.winners + view.voted:
        people = set(range(len(view.inside))) - mind.computers
        return Vote(go_on=not people.issubset(view.winners))
    if view.turn != mind.seat:
        return None
    if view.free_starts:
        return Place(point=_start(view, mind))
    if not view.moves:
        return None
    origin, to = _step(view, mind)
    return Move(**{"from": origin, "to": to})


def _start(view: View, mind: Mind) -> str:
    if mind.level != "hard":
        return mind.pick(view.free_starts)
    position = Position(view)
    ways_in, own = position.map.ways_in, position.outside.get(mind.seat, [])

    def wait(point: str) -> tuple[float, int]:
        """It spreads its stones over the squares, but at a crowded table keeps to a few quiet ones."""
        steps, square = ways_in[point][0]
        queue = [seat for other, seat in position.owner.items() if ways_in[other][0][1] == square]
        if len(view.inside) < CROWDED:
            return steps + queue.count(mind.seat), mind.draw(100)
        apart = sum(far for other in own for far, each in ways_in[other] if each == square)
        return steps + len(queue) - queue.count(mind.seat) + STEP_APART * apart, mind.draw(100)

    return min(view.free_starts, key=wait)


def _step(view: View, mind: Mind) -> Step:
    position = Position(view)
    squares = position.map.squares
    steps = [(origin, to) for origin, targets in view.moves.items() for to in targets]
    if winning := [step for step in steps if position.outside[mind.seat] == [step[0]] and step[1] in squares]:
        return winning[0]
    holds_squares = mind.level != "easy" and not mind.is_substitute
    if not holds_squares or min(view.stood.values(), default=0) >= _longest_stay(view, position, mind):
        return _giving_way(view, position, steps, mind)
    if mind.level == "hard":
        return search.best_step(position, steps, mind)
    usual = step_in(STUBBORN, position, mind.seat, mind.draw(1 << 30))
    if usual not in steps or mind.chance(WANDERING_PERCENT):
        return mind.pick([step for step in steps if step[0] not in view.stood] or steps)
    return usual


def _longest_stay(view: View, position: Position, mind: Mind) -> int:
    if mind.level != "hard":
        return LONGEST_STAY[mind.level]
    free_squares = len(position.map.squares) - len(view.stood)
    return LONGEST_STAND_OFF // len(position.outside) + TURNS_TO_ENTER * free_squares


def _giving_way(view: View, position: Position, steps: list[Step], mind: Mind) -> Step:
    stale = [square for square, turns in view.stood.items() if turns >= _longest_stay(view, position, mind)]
    if leaving := [step for step in steps if step[0] in stale]:
        wanted = [
            step for step in leaving if not position.owner.keys().isdisjoint(position.map.doors[step[0]])
        ]
        return (
            search.best_step(position, wanted or leaving, mind)
            if mind.level == "hard"
            else mind.pick(leaving)
        )
    if jammed := [square for square in stale if position.is_jammed(square)]:
        # Chance gets a crowded fortress moving, where any fixed plan could go round in circles.
        in_the_way = {point for square in jammed for point in position.map.exits[square]}
        room = [step for step in steps if step[0] in in_the_way]
        if mind.chance(50):
            return mind.pick(room or steps)
    if mind.level == "easy" and mind.chance(AIMLESS_PERCENT):
        return mind.pick(steps)
    return position.by_urgency(steps, mind.draw)[0]
