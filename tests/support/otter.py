"""Otter spreads over the gates, then makes the move that most shortens its own reckoned way in and
lengthens its rivals', sitting on squares that they need until a long stand-off wears out its patience."""


class Otter:
    shut, contest, toll, spite, jam, patience = 5.0, 1.5, 0.8, 0.7, 0.8, 14

    def __init__(self, seat, rng):
        self.seat, self.rng = seat, rng
        self.routes, self.entered, self.idle = {}, -1, 0

    def learn(self, view):
        """Find the shortest way from each outside point through each approach, nearest first."""
        points = view.board.points
        self.gates = [name for name, point in points.items() if point.kind == "square"]
        self.doors = {g: [n for n in points[g].lines if points[n].kind == "approach"] for g in self.gates}
        self.exits = {g: [n for n in points[g].lines if points[n].kind == "inside"] for g in self.gates}
        for gate, doors in self.doors.items():
            for door in doors:
                queue, seen = [(door, ())], {door}
                for name, path in queue:
                    self.routes.setdefault(name, []).append((len(path) + 1, gate, path))
                    for near in points[name].lines:
                        if near not in seen and not points[near].in_fortress:
                            seen.add(near)
                            queue.append((near, (name, *path)))
        for routes in self.routes.values():
            routes.sort()
            del routes[8:]

    def cost(self, seat, stones, owner, shut):
        """Reckon the turns that a seat needs to bring in its outside stones."""
        price, later, total = {}, {}, 0.0
        for gate in self.gates:
            again = 1.0 if any(n not in owner for n in self.exits[gate]) else 1.0 + self.jam
            wait = 0.0
            for door in self.doors[gate]:
                if owner.get(door, seat) != seat:
                    wait = self.contest
            later[gate] = 1.0 + wait
            holder = owner.get(gate)
            price[gate] = 1.5 * wait if holder is None else again + (wait if holder == seat else shut)
        for stone in sorted(stones, key=lambda name: (self.routes[name][0][0], name)):
            best, chosen = 999.0, None
            for length, gate, path in self.routes[stone]:
                if length >= best:
                    break
                length += price[gate]
                if length < best:
                    for name in path:
                        if owner.get(name, seat) != seat:
                            length += self.toll
                    if length < best:
                        best, chosen = length, gate
            total += best
            if owner.get(chosen, seat) == seat:
                price[chosen] = later[chosen]
        return total

    def place(self, view):
        if not self.routes:
            self.learn(view)
        owner = {piece.point: piece.seat for piece in view.stones}

        def worth(start):
            _, gate, (door,) = self.routes[start][0]
            near = [(self.routes[n][0], s) for n, s in owner.items() if n in self.routes]
            mates = [(route[2] == (door,), s == self.seat) for route, s in near if route[1] == gate]
            weights = {(True, True): 1.0, (False, True): 0.8, (True, False): 0.6, (False, False): 0.4}
            return 0.2 * self.rng.random() - sum(weights[mate] for mate in mates)

        return max(view.free_starts, key=worth)

    def move(self, view):
        if not self.routes:
            self.learn(view)
        owner = {piece.point: piece.seat for piece in view.stones if piece.point in view.board.points}
        outside = {}
        for name, seat in owner.items():
            if name in self.routes:
                outside.setdefault(seat, []).append(name)
        entered = sum(name not in self.routes for name in owner)
        self.entered, self.idle = entered, self.idle + 1 if entered == self.entered else 0
        weary = max(0, self.idle - self.patience)
        shut = 2.0 if view.square_limit else self.shut
        mine = outside.pop(self.seat, [])
        costs = {seat: self.cost(seat, stones, owner, shut) for seat, stones in outside.items()}
        threat = {seat: 1 / (1 + cost) ** 2 for seat, cost in costs.items()}
        spite = 0 if weary else self.spite / (sum(threat.values()) or 1) / max(1, len(threat)) ** 0.5

        def worth(move):
            origin, to = move
            stones = [to if name == origin else name for name in mine]
            stones = [name for name in stones if name in self.routes]
            if not stones:
                return 1e9
            after = {**owner, to: self.seat}
            del after[origin]
            score = self.rng.random() * (0.05 + 0.1 * weary) - self.cost(self.seat, stones, after, shut)
            score += spite * sum(threat[s] * self.cost(s, outside[s], after, shut) for s in outside)
            return score + 0.3 * (to in self.doors) + 0.2 * weary * (origin in self.doors)

        return max(((origin, to) for origin, targets in view.moves.items() for to in targets), key=worth)
