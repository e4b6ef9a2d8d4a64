"""Sparring partners for Barbacan's computers, each in a style that people play. None looks a move ahead.

A partner is given its seat's view, and shares no code with the computers.
"""

from collections import deque


class Partner:
    def __init__(self, seat, rng):
        self.seat, self.rng = seat, rng

    def place(self, view):
        return self.rng.choice(view.free_starts)

    def move(self, view):
        self.points, self.owners = view.board.points, {each.point: each.seat for each in view.stones}
        self.moves = [(origin, to) for origin, targets in view.moves.items() for to in targets]
        self.rng.shuffle(self.moves)
        return next(choices[0] for choices in (*self.wishes(), self.moves) if choices)

    def wishes(self):
        """Lists of moves. The first of the first list that has any is made."""
        raise NotImplementedError

    def kind(self, point):
        return self.points[point].kind

    def beside(self, point, kind):
        return [each for each in self.points[point].lines if self.kind(each) == kind]

    def is_own(self, point):
        return self.owners.get(point) == self.seat

    def is_rivals(self, point):
        return point in self.owners and not self.is_own(point)

    def going(self, origin, to):
        return [each for each in self.moves if (self.kind(each[0]), self.kind(each[1])) == (origin, to)]

    def towards(self, wanted, staying=()):
        """The steps on a clear way to a square that is `wanted`, the nearest stone's first."""
        far = {name: 0 for name in self.points if self.kind(name) == "square" and wanted(name)}
        queue = deque(far)
        while queue:
            here = queue.popleft()
            for other in self.points[here].lines:
                if other not in far and not self.points[other].in_fortress:
                    far[other] = far[here] + 1
                    if other not in self.owners:
                        queue.append(other)
        nearer = [(a, b) for a, b in self.moves if a not in staying and far.get(b, 99) < far.get(a, 0)]
        return sorted(nearer, key=lambda step: far[step[1]])

    def towards_any_but_a_rivals(self, staying=()):
        return self.towards(lambda square: not self.is_rivals(square), staying)

    def off_a_needed_square(self):
        leaving = self.going("square", "inside")
        return [each for each in leaving if any(map(self.is_own, self.beside(each[0], "approach")))]

    def deeper_in(self):
        return sorted(self.going("inside", "inside"), key=self.crowding)

    def crowding(self, step):
        return len(self.beside(step[1], "square")) - len(self.beside(step[0], "square"))


class Holder(Partner):
    """It stays on a square until one of its own stones needs it."""

    def wishes(self):
        yield self.going("approach", "square")
        yield self.off_a_needed_square()
        yield self.towards_any_but_a_rivals()
        yield self.towards(lambda square: True)
        yield self.deeper_in()
        yield self.going("start", "start")


class Rusher(Partner):
    """It takes one stone in at a time, and leaves its square at once."""

    def wishes(self):
        yield self.going("approach", "square")
        yield sorted(self.going("square", "inside"), key=self.crowding)
        yield self.towards_any_but_a_rivals()
        yield self.towards(lambda square: True)
        yield self.deeper_in()


class Crowder(Partner):
    """It parks its stones just behind the squares, above all behind those that rivals stand on."""

    def wishes(self):
        def harm(point):
            return sum(1 + 2 * self.is_rivals(each) for each in self.beside(point, "square"))

        def worst_first(steps):
            return sorted(steps, key=lambda step: harm(step[0]) - harm(step[1]))

        inside = worst_first(self.going("inside", "inside"))
        yield self.going("approach", "square")
        yield worst_first(self.off_a_needed_square())
        yield [each for each in inside if harm(each[1]) - harm(each[0]) >= 3 and self.rng.random() < 0.3]
        yield self.towards_any_but_a_rivals()
        yield self.towards(lambda square: True)
        yield inside


class Blocker(Partner):
    """It starts beside rivals, and stands on the approaches that they need until its other stones are in."""

    def place(self, view):
        points, rivals = view.board.points, {each.point for each in view.stones if each.seat != self.seat}
        starts = self.rng.sample(view.free_starts, len(view.free_starts))
        return max(starts, key=lambda start: len(rivals.intersection(points[start].lines)))

    def wishes(self):
        def blocks(point):
            return self.kind(point) == "approach" and any(map(self.is_rivals, self.beside(point, "start")))

        posts = [point for point in self.owners if self.is_own(point) and blocks(point)]
        yield [each for each in self.going("start", "approach") if blocks(each[1]) and len(posts) < 4]
        yield [each for each in self.going("approach", "square") if each[0] not in posts]
        yield self.off_a_needed_square()
        yield self.towards_any_but_a_rivals(staying=posts)
        yield self.towards_any_but_a_rivals()
        yield self.towards(lambda square: True)
        yield self.deeper_in()


PARTNERS = {"holder": Holder, "rusher": Rusher, "crowder": Crowder, "blocker": Blocker}
