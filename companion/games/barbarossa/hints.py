"""Which rule a newcomer needs explained: each tile, the curse and the arrows, when it first comes up."""

from collections.abc import Mapping

from companion.games.barbarossa import events
from companion.games.barbarossa.state import State

HINTS_AT_ONCE = 2
_PERSONAL = ("question", "dwarf")  # these matter only to whoever lands there


def noted(before: State, after: State) -> Mapping[str, int]:
    """`State.firsts` after an entry."""
    firsts = after.firsts
    for event in after.events:
        if isinstance(event, events.Rolled | events.Spent):
            topic = f"{event.tile} {event.seat}" if event.tile in _PERSONAL else event.tile
        elif isinstance(event, events.Cursed | events.ArrowPlaced):
            topic = event.kind
        else:
            continue
        if topic not in firsts:
            firsts = {**firsts, topic: before.turns_begun}
    return firsts


def due(firsts: Mapping[str, int], turn: int, seat: int, players: int) -> tuple[str, ...]:
    """A hint stays for a round, since computers move quickly. The curse's comes by the third round."""
    turns = {"cursed": 2 * players + 1} if firsts.get("cursed", turn) > 2 * players else {}
    turns = {**firsts, **turns}
    topics = {each.removesuffix(f" {seat}"): turns[each] for each in sorted(turns, key=turns.__getitem__)}
    recent = (each for each, first in topics.items() if " " not in each and 0 <= turn - first <= players)
    return tuple(recent)[-HINTS_AT_ONCE:]
