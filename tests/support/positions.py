"""Barbarossa positions to start a test from."""

from tests.support.party import WORDS
from tests.support.records import ADA, Referee

JEWEL, DRAGON, DWARF, QUESTION = 1, 2, 3, 6  # the rolls that lead there from the first tile


class Barbarossa(Referee):
    """Everyone has sealed, and it is Ada's turn. With four, objects 1-2 are hers, 3-4 Ben's, and so on."""

    def __init__(self, players=4, words=None, **settings):
        super().__init__("barbarossa", players, **settings)
        for seat in reversed(range(players)):
            self.do(seat, "seal", words=(words or {}).get(seat, WORDS[players][seat]))

    def each(self, key):
        return [player[key] for player in self["players"]]

    def in_round(self, number):
        self.do(ADA, "roll", value=QUESTION)
        return self.do(ADA, "skip") if number == 2 else self

    def solve(self, seat, number):
        """A right guess by a curse, which costs the test no token."""
        if self.state.players[seat].curses < 3:
            self.do(seat, "set_player", player=seat, curses=3)
        self.do(seat, "curse")
        return self.do(seat, "guess", object=number, text=self.state.sculpture(number).word)

    def buy_letter(self, seat, number, position=1):
        return self.do(seat, "curse").do(seat, "letter", object=number, position=position)
