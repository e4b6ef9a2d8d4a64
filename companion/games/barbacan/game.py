"""Barbacan behind the games' protocol."""

from collections.abc import Hashable, Mapping, Set
from typing import Any

from companion.games.barbacan import computer, rules, view
from companion.games.barbacan.board_file import check_spacing
from companion.games.barbacan.settings import Settings
from companion.games.barbacan.state import State
from companion.games.barbacan.view import View
from companion.games.computers import Practice
from companion.games.entries import Action, Draw, by_type
from companion.games.protocol import Game, Reader, SeatResult, Status


class Barbacan(Game[State, View]):
    key = "barbacan"
    player_counts = range(2, 7)
    has_secrets = False
    settings = Settings
    remembered = frozenset({"square_limit", "pace", "minutes"})
    actions = by_type(*rules.BarbacanAction.__subclasses__())
    practice = Practice(("medium",), {"square_limit": 3})
    substitute = "medium"

    begin = staticmethod(State.set_up)
    apply = staticmethod(rules.apply)
    computer_action = staticmethod(computer.action)
    story = staticmethod(view.story)
    view = staticmethod(view.view)

    def check_settings(self, chosen: Settings, before: Settings | None) -> None:
        if before is None or chosen.board != before.board:
            check_spacing(chosen.board)

    def status(self, state: State) -> Status:
        if state.phase == "vote":
            waiting = tuple(seat for seat in state.voters if seat not in state.votes)
        else:
            waiting = () if state.turn is None else (state.turn,)
        over = state.phase == "over"
        leaders = state.ranking[0] if state.ranking else state.winners[:1]
        cannot_win = state.uncredited | state.away.difference(state.winners)
        winners = tuple(seat for seat in leaders if state.inside(seat) and seat not in cannot_win)
        return Status(waiting, winners, over, public=over, final=False, away=state.away, timing=state.timing)

    def referee_action(self, state: State, draw: Draw) -> tuple[None, Action] | None:
        return (None, rules.Lot(first=draw(len(state.names)))) if state.first is None else None

    def decisions(self, state: State) -> Mapping[str, Hashable]:
        return {"turn": (state.turns_begun, state.phase), "vote": state.winners}

    def details(self, state: State, seat: int | None, language: str, computers: Set[int]) -> dict[str, Any]:
        shown, on_turn = view.view(state), seat is not None and seat == state.turn
        moves, free_starts = (shown.moves, shown.free_starts) if on_turn else ({}, ())
        return {"moves": moves, "free_starts": free_starts, "inside": shown.inside}

    def result(self, state: State, seat: int) -> SeatResult:
        return SeatResult(
            score=None if seat in state.away - set(state.winners) | state.uncredited else state.inside(seat)
        )

    def summary(self, state: State, reader: Reader) -> dict[str, Any]:
        return {
            "phase": state.phase,
            "turn": state.turn,
            "winners": [seat for seat in state.winners if seat not in state.uncredited],
            "players": [{"name": name, "away": seat in state.away} for seat, name in enumerate(state.names)],
            "stones": {
                name: {"seat": s.seat, "barred": s.barred} for name, s in sorted(state.stones.items())
            },
            **({"ranking": [list(place) for place in state.ranking]} if state.ranking else {}),
        }
