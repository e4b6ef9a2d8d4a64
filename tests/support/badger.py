"""Badger races for free squares, sits on those that rivals need, and gives way after a dozen idle turns."""

from heapq import heappop, heappush

# What each fact about a move is worth: in a duel, a duel with a limit, a crowd, a crowd with a limit.
FACTS = ["enter", "steal", "bar", "bar_myself", "leave", "relay", "yield", "open", "needed", "needless"]
FACTS += ["shuffle", "shut_mine", "shut_theirs", "gain", "race", "clear", "follow", "wait", "plug"]
WORTH = [
    (82, 39, 29, 24, -24, 66, -77, -19, 8, -63, -21, -32, 110, 37, -44, 37, -23, 30, 16),
    (56, 79, -13, 31, 60, 39, -90, 2, 73, 22, -53, -38, 149, 63, 75, 39, -43, 26, 89),
    (64, 97, -7, -2, -46, 96, -117, 10, 21, -95, -19, -54, 37, 48, 2, 39, 4, 19, 45),
    (54, 106, -12, 73, 47, -15, -2, 20, 88, -6, -96, -84, 45, 87, 63, 92, -28, 74, 172),
]
GIVE_WAY = {"enter": 12, "leave": 5, "yield": 2, "gain": 1, "shut_mine": -3, "shut_theirs": -3}


class Badger:
    def __init__(self, seat, rng):
        self.seat, self.rng, self.outside, self.idle = seat, rng, None, 0

    def look(self, view):
        self.points = view.board.points
        self.owner = {piece.point: piece.seat for piece in view.stones}
        self.squares = [name for name, point in self.points.items() if point.kind == "square"]

    def beside(self, name, kind):
        return [other for other in self.points[name].lines if self.points[other].kind == kind]

    def count(self, names):
        seats = [self.owner[name] for name in names if name in self.owner]
        return seats.count(self.seat), len(seats) - seats.count(self.seat)

    def queue(self, square):
        doors = self.beside(square, "approach")  # Mine and theirs one step away, then two steps away.
        return self.count(doors) + self.count(name for door in doors for name in self.beside(door, "start"))

    def toll(self, name, mine, theirs):
        return 0 if name not in self.owner else mine if self.owner[name] == self.seat else theirs

    def distances(self, limit):
        wait = (2 if limit else 5) + self.idle / 2
        heap, far = sorted((self.toll(name, 1 + self.idle / 2, wait), name) for name in self.squares), {}
        while heap:
            cost, name = heappop(heap)
            if name not in far:
                far[name] = cost
                step = 1 if name in self.squares else 1 + self.toll(name, 0.5, 1 if limit else 2)
                for other in self.beside(name, "start") + self.beside(name, "approach"):
                    heappush(heap, (cost + step, other))
        return far

    def place(self, view):
        self.look(view)

        def worth(start):
            square = self.beside(self.beside(start, "approach")[0], "square")[0]
            mine, theirs = self.queue(square)[2:]
            alone = 0.5 * (len(self.beside(square, "approach")) == 1)
            return 3 * (mine + theirs == 0) - mine - 0.7 * theirs + alone + 0.3 * self.rng.random()

        return max(view.free_starts, key=worth)

    def crowding(self, origin, to, queues):
        shut = [0, 0]  # How far the move shuts the ways on from squares that I need, and that rivals need.
        for name, sign in (to, 1), (origin, -1):
            for square in self.beside(name, "square"):
                if square in self.owner and square != origin:
                    rival = self.owner[square] != self.seat
                    exits = sum(way not in self.owner for way in self.beside(square, "inside")) + (sign < 0)
                    shut[rival] += sign * any(queues[square][rival::2]) / exits**2
        return {"shut_mine": shut[0], "shut_theirs": shut[1]}

    def facts(self, origin, to, far, queues):
        if to in queues:
            mine, theirs, my_next, their_next = queues[to]
            return {"enter": 1, "steal": theirs > 0, "bar": their_next, "bar_myself": mine - 1 + my_next}
        shut = self.crowding(origin, to, queues) if self.points[origin].in_fortress else {}
        if origin in queues:
            mine, theirs, my_next, their_next = queues[origin]
            facts = {"leave": 1, "relay": mine > 0 and not theirs, "yield": theirs > 0, "open": their_next}
            return facts | {"needed": mine + my_next, "needless": not mine + my_next} | shut
        if shut:
            return {"shuffle": 1} | shut
        facts = {"gain": max(-2, min(2, far[origin] - far[to]))}
        for name, sign in (to, 1), (origin, -1):
            for square in self.beside(name, "square"):
                free = "race" if queues[square][1] else "clear"
                facts[self.toll(square, "follow", "wait") or free] = sign
                facts["plug"] = sign * self.count(self.beside(name, "start"))[1]
        return facts

    def move(self, view):
        self.look(view)
        outside = [seat for name, seat in self.owner.items() if not self.points[name].in_fortress]
        self.idle, self.outside = (self.idle + 1) * (len(outside) == self.outside), len(outside)
        far, queues = self.distances(view.square_limit), {name: self.queue(name) for name in self.squares}
        row = 2 * (len(set(self.owner.values())) > 2) + bool(view.square_limit)
        table = GIVE_WAY if self.idle >= 12 else dict(zip(FACTS, WORTH[row], strict=True))

        def worth(move):
            facts = self.facts(*move, far, queues)
            wins = 9999 * ("enter" in facts and outside.count(self.seat) == 1)
            return wins + sum(table.get(k, 0) * size for k, size in facts.items()) + 3 * self.rng.random()

        return max(((origin, to) for origin, targets in view.moves.items() for to in targets), key=worth)
