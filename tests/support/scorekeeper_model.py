"""Barbarossa without turns, written from the manual. It shares no code with the product."""

STRIP = (-2, -2, -1, -1, 0, 0, 1, 1, 2, 2, 1, 0, -1)
LOWEST, STAR = -5, 26


class Refused(Exception):
    pass


def need(condition):
    if not condition:
        raise Refused


class Model:
    """The position after `log`, a dict of actions by their entry. To undo one is to leave it out."""

    def __init__(self, words, log):
        self.words = [(owner, word) for owner, own in enumerate(words) for word in own]
        self.seats = range(len(words))
        self.hats, self.stones, self.tokens = ([start] * len(words) for start in (0, 12, 3))
        self.arrows = [[] for _ in self.words]
        self.refilled, self.used, self.free, self.waiting, self.over = set(), 0, {}, None, False
        for self.number, action in log.items():
            need(not self.over)
            getattr(self, f"_{action['type']}")(**{k: v for k, v in action.items() if k != "type"})
            if max(self.hats) >= STAR or sum(map(len, self.arrows)) == len(STRIP):
                self._score()

    def _move(self, seat, steps):
        self.hats[seat] = max(LOWEST, min(STAR, self.hats[seat] + steps))

    def _tile(self, seat, tile):
        if tile == "jewel":
            self.stones[seat] = min(13, self.stones[seat] + 1)
        for other in self.seats:
            self._move(other, {"jewel": 0, "dragon": 1, "ghost": 2}[tile] * (other != seat))

    def _spend(self, seat, steps):
        need(steps <= self.stones[seat])
        self.stones[seat] -= steps

    def _pay_token(self, seat):
        need(self.tokens[seat])
        self.tokens[seat] -= 1
        self.used += 1
        for each in self.seats:
            if self.used >= 5 and not self.tokens[each] and each not in self.refilled:
                self.tokens[each] = 3
                self.refilled.add(each)

    def _letter(self, seat, object, curse, position=None):
        arrows = self.arrows[object - 1]
        need(self.words[object - 1][0] != seat and len(arrows) < 2 and seat not in arrows)
        if curse:
            self._pay_token(seat)
        else:
            self.free[self.number] = seat

    def _guess(self, seat, object, curse, text):
        need(self.waiting is None)
        self._letter(seat, object, curse)
        self.waiting = seat, object
        owner, word = self.words[object - 1]
        if text == word:
            self._verdict(owner, True)

    def _verdict(self, seat, correct):
        need(self.waiting and self.words[self.waiting[1] - 1][0] == seat)
        (guesser, object), self.waiting = self.waiting, None
        if correct:
            self._move(guesser, 3 if self.arrows[object - 1] else 5)
            self._move(seat, STRIP[sum(map(len, self.arrows))])
            self.arrows[object - 1].append(guesser)

    def _token(self, seat, entry):
        need(self.free.pop(entry, None) == seat)
        self._pay_token(seat)

    def _score(self):
        self.over, self.waiting = True, None
        for (owner, _), arrows in zip(self.words, self.arrows, strict=True):
            self.hats[owner] -= (5, 2, 0)[len(arrows)]

    def summary(self):
        return {
            "phase": "over" if self.over else "play",
            "turn": None,
            "winners": [seat for seat in self.seats if self.over and self.hats[seat] == max(self.hats)],
            "players": list(zip(self.hats, self.stones, self.tokens, strict=True)),
            "arrows": self.arrows,
        }


def summary_of(state):
    """The same, from the server's."""
    return {
        **{key: state[key] for key in ("phase", "turn", "winners")},
        "players": [(each["hat"], each["elfstones"], each["curses"]) for each in state["players"]],
        "arrows": [each["arrows"] for each in state["objects"]],
    }
