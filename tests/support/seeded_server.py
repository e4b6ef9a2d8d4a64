"""The server with seeded dice and a clock that stands still, so that a game of random taps repeats."""

import os
import random
from functools import partial

from companion import cli
from companion.app import World, create_app
from companion.hosting import game_night
from companion.tables.live import presence

if __name__ == "__main__":
    dice = random.Random(int(os.environ.get("DICE_SEED", "1")))
    game_night.create_app = partial(create_app, world=World(lambda: 1_800_000_000_000, dice.randrange))
    presence.AWAY_AFTER_SECONDS = 1e6
    cli.main()
