from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import Field

from companion.games.entries import Action, Entry, Event
from companion.games.events import TypedEvent
from companion.games.protocol import Game, Reader, Remarks, Status
from companion.games.refusals import GameOver, Illegal, NotYourTurn


class Shake(Action):
    type = "shake"


class Take(Action):
    type = "take"
    count: Annotated[int, Field(ge=1, le=2)]


class Took(TypedEvent):
    kind = "spent"  # as one of Barbarossa's
    seat: int
    left: int


class NotShaken(Illegal):
    code = "wrong_phase"  # as one of Barbarossa's


@dataclass(frozen=True)
class State:
    names: tuple[str, ...]
    left: int = 3
    turn: int = 0
    shaken: bool = False
    events: tuple[Event, ...] = ()


class Pebbles(Game[State]):
    key = "pebbles"
    player_counts = range(2, 4)
    has_secrets = False
    actions = (Shake, Take)

    def begin(self, names: Sequence[str], settings: Any) -> State:
        return State(tuple(names))

    def apply(self, state: State, entry: Entry) -> State:
        if not state.left:
            raise GameOver()
        if entry.seat != state.turn:
            raise NotYourTurn(name=state.names[state.turn])
        if not isinstance(entry.action, Take):
            return replace(state, shaken=True, events=())
        if not state.shaken:
            raise NotShaken()
        left = max(state.left - entry.action.count, 0)
        turn = (state.turn + 1) % len(state.names) if left else state.turn
        return replace(state, left=left, turn=turn, events=(Took(seat=state.turn, left=left),))

    def events(self, state: State) -> tuple[Event, ...]:
        return state.events

    def status(self, state: State) -> Status:
        over = not state.left
        return Status(() if over else (state.turn,), (state.turn,) if over else (), over, over, final=False)

    def summary(self, state: State, reader: Reader) -> dict[str, Any]:
        return {"left": state.left, "turn": state.turn}

    def view(self, state: State, seat: int | None, remarks: Remarks) -> int:
        return state.left
