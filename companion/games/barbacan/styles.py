"""Ways to play without looking ahead. The medium player has one, and the hard one imagines them all."""

from typing import NamedTuple

from companion.games.barbacan.position import FAR, Position, Step


class Style(NamedTuple):
    """What each kind of move counts as, in steps towards a free square. The lowest is made."""

    to_own_square: float  # added to the steps
    clearing: float  # leaving a square that an own stone waits for
    yielding: float  # the same, where a rival's stone waits too and would be first
    leaving: float  # leaving a square that no own stone waits for
    blocking: float = FAR  # stepping onto a door that a rival's stone stands before
    unblocking: float = 0  # added for a stone that would leave such a door


RUSHING = Style(0, 1.5, 1.5, 1.5)
HOLDING = Style(0, 1.5, 1.5, FAR)
STUBBORN = Style(0, 1.5, 20, FAR)
BLOCKING = Style(0, 1.5, 1.5, FAR, 0.5, 8)
SHREWD = Style(1.5, 2.5, 20, FAR, 0.5, 2.2)
_LAST_RESORT = 30  # added for a square that a rival holds, or that cannot be cleared


def step_in(style: Style, position: Position, seat: int, luck: int) -> Step | None:
    cost, step, extra = _best_inside(style, position, seat, luck)
    return (
        _better_outside(style, position, seat, luck, cost, extra)
        or step
        or _waiting_step(position, seat, luck)
    )


def _best_inside(
    style: Style, position: Position, seat: int, luck: int
) -> tuple[float, Step | None, dict[str, float]]:
    """The best move that frees an own square, after its cost. Also each square's extra cost as a goal."""
    owner, board = position.owner, position.map
    lowest: float = FAR
    chosen, extra = None, dict.fromkeys(board.squares, 0.0)
    for square, stood in position.stood.items():
        if owner[square] != seat:
            extra[square] = _LAST_RESORT
            continue
        waiting = [owner[door] for door in board.doors[square] if door in owner]
        own = waiting.count(seat)
        cost = style.leaving if not own else style.clearing if own == len(waiting) else style.yielding
        is_jammed = position.is_jammed(square)
        if 0 < position.square_limit <= stood and not is_jammed:
            cost = min(cost, FAR - 1) - FAR  # the rules leave no choice
        step = _clearing(position, square, luck) if cost < lowest or is_jammed else None
        extra[square] = _LAST_RESORT if is_jammed and not step else style.to_own_square
        if step and cost < lowest:
            lowest, chosen = cost, step
    return lowest, chosen, extra


def _better_outside(
    style: Style, position: Position, seat: int, luck: int, lowest: float, extra: dict[str, float]
) -> Step | None:
    """The best step along a clear route, or onto a door, that costs less than `lowest`."""
    owner, board, taken, outside = position.owner, position.map, position.taken, position.outside[seat]
    chosen, blocking = None, style.blocking
    turned = luck % len(outside)
    for point in outside[turned:] + outside[:turned]:
        most, reluctance = lowest, 0.0
        if blocking < FAR:
            if point in board.queues:
                for other in board.queues[point]:
                    if owner.get(other, seat) != seat:
                        reluctance = style.unblocking
            elif blocking < lowest:
                for door, other in board.contests[point]:
                    if door not in owner and owner.get(other, seat) != seat:
                        most = lowest = blocking
                        chosen = point, door
        for steps, square, to, way in board.routes[point]:
            if steps + reluctance >= most:
                break
            if not way & taken and (cost := steps + extra[square] + reluctance) < most:
                most = cost
                if to not in owner:  # otherwise it waits before this square, and moves only for a better one
                    lowest, chosen = cost, (point, to)
    return chosen


def _clearing(position: Position, square: str, luck: int) -> Step | None:
    """Off this square or, if that is jammed, out of its stone's way."""
    owner, board = position.owner, position.map
    steps = [(square, to) for to in board.exits[square] if to not in owner] or [
        (point, to)
        for point in board.exits[square]
        if owner[point] == owner[square]
        for to in board.exits[point]
        if to not in owner
    ]
    return steps[luck % len(steps)] if steps else None


def _waiting_step(position: Position, seat: int, luck: int) -> Step | None:
    """It gives up no square if it can help it."""
    owner, board = position.owner, position.map
    legal = [
        (each, to) for each in owner if owner[each] == seat for to in board.exits[each] if to not in owner
    ]
    inside = [step for step in legal if step[0] in board.fortress and step[0] not in board.doors]
    choices = inside or [step for step in legal if step[0] not in board.doors] or legal
    return choices[luck % len(choices)] if choices else None
