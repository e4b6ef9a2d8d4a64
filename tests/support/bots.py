"""Players for seeded games."""

from collections import deque

from companion.games.barbacan.movement import free_starts, legal_moves
from companion.games.barbarossa.words.deck import DECK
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


def barbarossa_moves_in(view, rng):
    """Likely next actions for a JSON view, as (seat, type, fields). Most turns become rounds of questions."""
    state, details = view["state"], view["details"]
    turn, anyone = state["turn"], rng.randrange(len(state["players"]))
    if turn is None:
        seat = view["waiting"][0]
        yield seat, "seal", {"words": WORDS[len(state["players"])][seat]}
        return
    mover = turn if state["curse"] is None else state["curse"]
    number = rng.choice([each["number"] for each in state["objects"] if each["owner"] != mover])
    letter = mover, "letter", {"object": number, "position": rng.randint(1, 9), "again": rng.random() < 0.3}
    guess = mover, "guess", {"object": number, "text": "teapot"}
    if rng.random() < 0.12:
        yield anyone, rng.choice(["curse", "undo"]), {}
    if waiting := details["guess"] or (state["curse"] is None and details["question"]):
        sculptor = {"for": state["objects"][waiting["object"] - 1]["owner"]}
        yield anyone, "verdict", {"correct": rng.random() < 0.2, **sculptor}
        yield anyone, "answer", {"answer": rng.choice(["yes", "possibly", "no"]), **sculptor}
    if state["curse"] is not None:
        yield rng.choice([letter, guess, (mover, "withdraw", {})])
    elif state["phase"] == "move":
        to_questions = 6 - state["players"][turn]["tile"]
        yield anyone, "roll", {"value": rng.choice([to_questions, rng.randint(1, 6)]), "for": turn}
    elif state["phase"] == "letter":
        yield letter
    else:
        ask = anyone, "ask", {"object": number, "question": rng.choice(list(DECK)), "for": turn}
        yield rng.choice([ask, ask, ask, guess, (anyone, "skip", {"for": turn})])
        yield ask
    yield anyone, "pass", {"for": turn}
