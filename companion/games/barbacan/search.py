"""The hard player's search: it plays each move out to the end, and keeps the better half each round."""

from companion.games.barbacan.position import FAR, Position, Step
from companion.games.barbacan.styles import BLOCKING, HOLDING, RUSHING, SHREWD, STUBBORN, Style, step_in
from companion.games.computers import Mind

PLAY_OUTS = 24  # a round
FIRST_CHOICES = 12
LONGEST_PLAY_OUT = 120
WIN = 6  # what winning counts as, in steps
HEAD_START = 5  # in each play-out, for the move of its own style: chance alone must not overrule that
# It cannot know how its rivals play, so it expects each of these in turn.
ANY_RIVALS = (HOLDING, BLOCKING, SHREWD, RUSHING)
PATIENT_RIVALS = (SHREWD, STUBBORN, BLOCKING)  # once one of them has stayed on a square


def best_step(position: Position, steps: list[Step], mind: Mind) -> Step:
    # Whoever gives way first in a stand-off mostly loses. Only play-outs do, so that they come to an end.
    usual = step_in(SHREWD._replace(yielding=FAR), position, mind.seat, mind.draw(1 << 30))
    likely = sorted(_likely_first(position, steps, mind), key=lambda step: step != usual)
    scores, played = dict.fromkeys(likely[:FIRST_CHOICES], 0), 0
    stayed = any(turns > 1 and position.owner[each] != mind.seat for each, turns in position.stood.items())
    expected = PATIENT_RIVALS if stayed else ANY_RIVALS
    while len(scores) > 1:
        for _ in range(max(PLAY_OUTS // len(scores), 1)):
            # The same for each move, so that they differ by merit.
            luck, rivals, played = 1 + mind.draw(1 << 30), expected[played % len(expected)], played + 1
            results = {step: _play_out(position, step, mind, luck, rivals) for step in scores}
            if not mind.has_time():
                return max(scores, key=scores.__getitem__)
            scores = {step: scores[step] + results[step] + HEAD_START * (step == usual) for step in scores}
        better = sorted(scores, key=lambda step: (len(scores) > 2 and step != usual, -scores[step]))[
            : (len(scores) + 1) // 2
        ]
        scores = {step: scores[step] for step in better}
    return next(iter(scores))


def _likely_first(position: Position, steps: list[Step], mind: Mind) -> list[Step]:
    board = position.map

    def rank(origin: str, to: str) -> int:
        if origin not in board.fortress:
            return 0 if to in board.fortress else 1 if board.ways_in[to][0][0] == 1 else 3
        if origin in board.doors:
            return 2 if any(door in position.owner for door in board.doors[origin]) else 5
        return 4

    return sorted(steps, key=lambda step: (rank(*step), mind.draw(100)))


def _play_out(start: Position, first: Step, mind: Mind, luck: int, rivals: Style) -> int:
    """By how many steps this player would win, or lose, if nobody looked ahead any more."""
    position, seat = start.copy(), mind.seat
    position.move(*first)
    order = sorted(position.outside, key=lambda other: (other - seat - 1) % len(position.outside))
    for turn in range(LONGEST_PLAY_OUT):
        if not all(position.outside.values()) or (turn % 8 == 0 and not mind.has_time()):
            break
        mover = order[turn % len(order)]
        luck = luck * 48271 % 2147483647  # Lehmer's generator: repeatable, and far quicker than a draw
        if step := step_in(SHREWD if mover == seat else rivals, position, mover, luck):
            position.move(*step)
    own, best_rival = (
        position.steps_left(seat),
        min(position.steps_left(each) for each in order if each != seat),
    )
    return best_rival - own + WIN * ((not own) - (not best_rival))
