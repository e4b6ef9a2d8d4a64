"""Which rule a newcomer needs explained: each tile, the curse and the arrows, when it first comes up."""

from collections.abc import Mapping

from companion.games.barbarossa import events
from companion.games.barbarossa.state import State

HINTS_AT_ONCE = 2


def noted(before: State, after: State) -> Mapping[str, int]:
    """Notes the turn in which each rule first came up. One that each player meets apart has their seat."""
    firsts = after.firsts
    if before.guess and not after.guess:
        firsts = {f"verdict {before.guess.label.owner}": before.turns_begun, **firsts}
    for event in after.events:
        if isinstance(event, events.Rolled | events.Spent):
            topic = f"{event.tile} {event.seat}" if event.tile == "question" else event.tile
        elif isinstance(event, events.Cursed | events.ArrowPlaced):
            topic = event.kind
        elif isinstance(event, events.AnswerGiven):
            topic = f"answer {event.seat}"
        elif isinstance(event, events.Guessed):
            topic = f"guess {event.seat}"
        elif isinstance(event, events.LetterGiven) and not after.settings.turns:
            topic = f"letter {event.seat}"
        else:
            continue
        if topic not in firsts:
            firsts = {**firsts, topic: before.turns_begun}
    return firsts


def due(firsts: Mapping[str, int], turn: int, seat: int, players: int) -> tuple[str, ...]:
    """A hint stays for a round, since computers move quickly. The curse's comes by the third round."""
    turns = {"cursed": 2 * players + 1} if firsts.get("cursed", turn) > 2 * players else {}
    turns = {**firsts, **turns}
    if firsts.get(f"question {seat}") == turn:  # an instruction, for that player and that turn alone
        return ("question",)
    recent = (each for each in turns if " " not in each and 0 <= turn - turns[each] <= players)
    return tuple(sorted(recent, key=turns.__getitem__))[-HINTS_AT_ONCE:]
