"""Fox races in, sits on the squares that rivals need, and gives way after a dozen turns of stand-off."""

from operator import add

PATIENCE = 12  # own turns without progress
BLOCKED = 4.0  # the price, in moves, of a rival on the square ahead
THREAT = 0.2  # the share of that price when the rival is only about to step on it
QUEUE = 1.0  # the price of a rival on the approach ahead
OWN = 1.0  # the price of an own stone on the square ahead
SPITE = 0.5  # what a move lost by the rivals is worth
ENTRY = 1.5  # the worth of getting a stone in
ROOM = 1.0  # the price of a square with no way off


class Fox:
    def __init__(self, seat, rng):
        self.seat, self.rng = seat, rng
        self.points, self.full = None, False
        self.best, self.idle = None, 0

    def survey(self, view):
        """Count the steps from every outside point to every gate, which is an approach and its square."""
        if self.points:
            return
        self.points = points = view.board.points
        squares = [name for name in points if points[name].kind == "square"]
        self.doors = {s: [n for n in points[s].lines if not points[n].in_fortress] for s in squares}
        self.exits = {s: [n for n in points[s].lines if points[n].kind == "inside"] for s in squares}
        self.steps = {name: [] for name in points if not points[name].in_fortress}
        for door in (door for doors in self.doors.values() for door in doors):
            far, queue = {door: 1}, [door]
            for here in queue:
                for name in points[here].lines:
                    if name in self.steps and name not in far:
                        far[name] = far[here] + 1
                        queue.append(name)
            for name, steps in self.steps.items():
                steps.append(far.get(name, 99))

    def place(self, view):
        """Spread out over the squares, and avoid crowds."""
        self.survey(view)
        self.best, self.idle = None, 0
        at = {piece.point: piece.seat for piece in view.stones}

        def worth(start):
            steps = self.steps[start]
            gates = [square for square, doors in self.doors.items() for _ in doors]
            square = gates[steps.index(min(steps))]
            near = [n for door in self.doors[square] for n in self.points[door].lines if n in self.steps]
            mine = sum(at.get(name) == self.seat for name in near)
            rivals = sum(name in at for name in near) - mine
            return -1.5 * mine - 0.3 * rivals - 0.2 * len(near) + 0.5 * self.rng.random()

        return max(view.free_starts, key=worth)

    def work_left(self, view, at, seat, stones):
        """Guess how many moves a seat still needs."""
        tolls, work = [], 0
        detour = self.full or (seat == self.seat and self.idle >= PATIENCE)
        for square, doors in self.doors.items():
            holder, limit = at.get(square), view.square_limit
            price = min(BLOCKED, 1 + 0.5 * max(0, limit - view.stood.get(square, 0))) if limit else BLOCKED
            queues = [at.get(door, seat) != seat for door in doors]
            toll = THREAT * price * any(queues)
            if holder is None:
                toll *= seat == self.seat or not any(at.get(door) == seat for door in doors)
            else:
                toll = OWN if holder == seat else price
                toll += ROOM * all(name in at for name in self.exits[square]) + 20 * detour
            tolls += [toll + QUEUE * queue for queue in queues]
        for stone in stones:
            work += ENTRY + min(map(add, self.steps[stone], tolls))
        return work

    def judge(self, view, at, spite):
        outside = {}
        for point, seat in at.items():
            if point in self.steps:
                outside.setdefault(seat, []).append(point)
        if self.seat not in outside:
            return 1e6
        work = {seat: self.work_left(view, at, seat, stones) for seat, stones in outside.items()}
        mine, rivals = work.pop(self.seat), list(work.values()) or [0]
        return spite * (min(rivals) + sum(rivals) / len(rivals)) / 2 - mine

    def move(self, view):
        self.survey(view)
        at = {piece.point: piece.seat for piece in view.stones}
        left = sum(min(self.steps[p]) for p, seat in at.items() if seat == self.seat and p in self.steps)
        self.full = all(name in at for name, point in self.points.items() if point.kind == "inside")
        self.idle += 1
        if self.best is None or left < self.best:
            self.best, self.idle = left, 0
        yielding = self.idle >= PATIENCE
        noise = 0.05 if self.idle < 3 * PATIENCE else 1.5

        def worth(move):
            origin, to = move
            after = dict(at)
            after[to] = after.pop(origin)
            score = self.judge(view, after, -0.3 if yielding else SPITE) + noise * self.rng.random()
            if yielding and origin in self.doors:
                score += 5 + 5 * any(door in at for door in self.doors[origin])
            return score + 200 * ((yielding or self.full) and to in self.doors)

        return max(((origin, to) for origin, targets in view.moves.items() for to in targets), key=worth)
