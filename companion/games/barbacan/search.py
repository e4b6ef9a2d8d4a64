"""The hard player's search: it plays each move out to the end, and keeps the better half each round."""

from companion.games.barbacan.position import Position, Step
from companion.games.computers import Mind

PLAY_OUTS = 40  # a round
FIRST_CHOICES = 12
LONGEST_PLAY_OUT = 120
NEAR = 3  # its own stone stays on a square while another is this near to a free one


def best_step(position: Position, steps: list[Step], mind: Mind) -> Step:
    scores = dict.fromkeys(position.by_urgency(steps, mind.draw)[:FIRST_CHOICES], 0)
    while len(scores) > 1:
        for _ in range(max(PLAY_OUTS // len(scores), 1)):
            luck = 1 + mind.draw(1 << 30)  # the same for each move, so that they differ by merit
            results = {step: _play_out(position, step, mind, luck) for step in scores}
            if not mind.has_time():
                return max(scores, key=scores.__getitem__)
            scores = {step: scores[step] + results[step] for step in scores}
        better = sorted(scores, key=lambda step: -scores[step])[: (len(scores) + 1) // 2]
        scores = {step: scores[step] for step in better}
    return next(iter(scores))


def _play_out(start: Position, first: Step, mind: Mind, luck: int) -> int:
    """By how many steps this player would win, or lose, if all went on by rule of thumb."""
    position, seat = start.copy(), mind.seat
    position.move(*first)
    order = sorted(position.outside, key=lambda other: (other - seat - 1) % len(position.outside))
    for turn in range(LONGEST_PLAY_OUT):
        if not all(position.outside.values()) or (turn % 8 == 0 and not mind.has_time()):
            break
        mover = order[turn % len(order)]
        luck = luck * 48271 % 2147483647  # Lehmer's generator: repeatable, and far quicker than a draw
        if step := position.obvious_step(mover, luck, NEAR if mover == seat else 0):
            position.move(*step)
    return min(position.steps_left(other) for other in order if other != seat) - position.steps_left(seat)
