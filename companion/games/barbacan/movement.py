"""Where a stone may go."""

from companion.games.barbacan.state import State


def step_refusal(state: State, origin: str, to: str) -> str | None:
    """The code of the refusal that this step would meet."""
    here, there = state.board.points[origin], state.board.points[to]
    if to not in here.lines:
        return "not_a_neighbour"
    if to in state.stones:
        return "point_taken"
    if here.in_fortress and not there.in_fortress:
        return "no_way_back"
    if there.kind == "square" and (state.stones[origin].barred or here.kind == "square"):
        return "barred_from_squares"
    return None


def legal_moves(state: State, seat: int) -> dict[str, tuple[str, ...]]:
    """The targets of each stone that may move. Stones past the square limit go first."""
    moves = {}
    for origin in state.points_of(seat):
        if targets := tuple(
            to for to in state.board.points[origin].lines if not step_refusal(state, origin, to)
        ):
            moves[origin] = targets
    return {origin: targets for origin, targets in moves.items() if overdue(state, origin)} or moves


def overdue(state: State, point: str) -> bool:
    return 0 < state.square_limit <= state.stones[point].stood


def free_starts(state: State) -> tuple[str, ...]:
    points = state.board.points.values()
    return tuple(point.id for point in points if point.kind == "start" and point.id not in state.stones)
