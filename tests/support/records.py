"""The example records, and a referee that takes actions as a record writes them."""

import json
from pathlib import Path

from companion.games.catalog import GAMES
from companion.games.parsing import parse
from companion.games.refusals import Refusal
from companion.tables.record import read_entry
from companion.tables.timeline import Timeline

EXAMPLES = Path(__file__).parent.parent / "examples"
CAST = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay")
ADA, BEN, CLEO, DEV, ELI, FAY = range(6)


def example(name):
    return json.loads((EXAMPLES / f"{name}.json").read_text(encoding="utf-8"))


def without_seat(action):
    return {key: value for key, value in action.items() if key != "seat"}


class Referee:
    def __init__(self, game, players, **settings):
        self.game = GAMES[game]
        self.timeline = Timeline.begin(
            self.game, CAST[:players], parse(self.game.settings, settings), self.game.newest_rules
        )

    def do(self, seat, type, **fields):
        entry = read_entry(self.game, self.timeline.next_number, {"seat": seat, "type": type, **fields})
        self.timeline = self.timeline.append(entry)
        return self

    def refusal(self, seat, type, **fields):
        """The code with which this action is refused, or None. The game stays as it is."""
        before = self.timeline
        try:
            self.do(seat, type, **fields)
        except Refusal as refusal:
            return refusal.code
        finally:
            self.timeline = before
        return None

    @property
    def state(self):
        return self.timeline.state

    def summary(self, reader="referee"):
        return self.game.summary(self.state, reader)

    def __getitem__(self, key):
        return self.summary()[key]
