"""Players for seeded games."""

from collections import deque

from companion.games.barbacan.movement import free_starts, legal_moves
from tests.support.party import WORDS


def barbarossa_attempts(state, rng):
    """One try at each kind of action for each seat, legal or not."""
    for seat in range(len(state.players)):
        sculpture = state.sculpture(rng.choice(state.open_to(seat) or [state.objects[0].label]).number)
        number, again = sculpture.label.number, rng.random() < 0.4
        guess = sculpture.word if sculpture.word and rng.random() < 0.5 else "teapot"
        yield seat, "seal", {"words": WORDS[len(state.players)][seat]}
        yield seat, "roll", {"value": rng.randint(1, 6)}
        yield seat, "spend", {"steps": rng.randint(1, 13)}
        yield seat, "letter", {"object": number, "position": rng.choice([1, 2, -1, 9]), "again": again}
        yield seat, "ask", {"object": number}
        yield seat, "answer", {"answer": rng.choice(["yes", "no", "possibly", "unknown"])}
        yield seat, "guess", {"object": number, "text": guess, "again": again}
        yield seat, "verdict", {"correct": rng.random() < 0.3}
        for bare in ("skip", "pass", "curse", "withdraw", "tie"):
            yield seat, bare, {}
    for seat in state.roll_off:
        yield None, "lot", {"first": seat}


def barbacan_move(state, rng):
    """Clear a square if you stand on one; else head for the nearest free square; else make room inside."""
    if state.phase == "place":
        return "place", {"point": rng.choice(free_starts(state))}
    points = state.board.points
    distance = {name: 0 for name, p in points.items() if p.kind == "square" and name not in state.stones}
    frontier = deque(distance)
    while frontier:
        name = frontier.popleft()
        for other in points[name].lines:
            if other not in distance and not points[other].in_fortress:
                distance[other] = distance[name] + 1
                frontier.append(other)

    def at_a_square(name):
        return any(points[other].kind == "square" for other in points[name].lines)

    def cost(move):
        origin, to = move
        if points[origin].kind == "square":
            return -2
        if points[origin].in_fortress:
            return 4 if at_a_square(origin) and not at_a_square(to) else 5
        return distance[to] / 10 if distance.get(to, 99) < distance.get(origin, 99) else 6

    moves = [(origin, to) for origin, targets in legal_moves(state, state.turn).items() for to in targets]
    origin, to = min(moves, key=lambda move: cost(move) + rng.random() * (8 if rng.random() < 0.1 else 0.05))
    return "move", {"from": origin, "to": to}
