from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from companion.games.entries import Action, Entry, Event, by_type
from companion.games.protocol import Game, Reader, Status
from companion.games.refusals import Illegal


class State(NamedTuple):
    names: tuple[str, ...]
    left: int = 3
    turn: int = 0
    shaken: bool = False
    events: tuple[Event, ...] = ()


class Shake(Action):
    type = "shake"
    settles = ("turn",)

    def apply(self, state: State, entry: Entry) -> State:
        return state._replace(shaken=True)


class Take(Action):
    type = "take"
    settles = ("turn",)
    count: Annotated[int, Field(ge=1, le=2)]

    def apply(self, state: State, entry: Entry) -> State:
        if not state.shaken:
            raise Illegal("wrong_phase")  # Barbarossa has this code too, and the event's kind
        left = max(state.left - self.count, 0)
        turn = (state.turn + 1) % len(state.names) if left else state.turn
        return state._replace(left=left, turn=turn, events=(Event("spent", state.turn, {"left": left}),))


class Pebbles(Game[State, int]):
    key = "pebbles"
    player_counts = range(2, 4)
    has_secrets = False
    actions = by_type(Shake, Take)

    def begin(self, names: Sequence[str], settings: Any, rules: int) -> State:
        return State(tuple(names))

    def apply(self, state: State, entry: Entry) -> State:
        if not state.left:
            raise Illegal("game_over")
        if entry.seat != state.turn:
            raise Illegal("not_your_turn", name=state.names[state.turn])
        return super().apply(state, entry)

    def status(self, state: State) -> Status:
        over = not state.left
        return Status(() if over else (state.turn,), (state.turn,) if over else (), over, over, final=False)

    def summary(self, state: State, reader: Reader) -> dict[str, Any]:
        return {"left": state.left, "turn": state.turn}

    def view(self, state: State) -> int:
        return state.left
