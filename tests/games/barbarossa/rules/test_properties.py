import json
import random

import pytest

from companion.tables.record import replay, write_record
from tests.support.bots import barbarossa_attempts
from tests.support.records import CAST, Referee


def check_limits(game):
    state = game.state
    assert state.arrows <= 13
    for each in state.objects:
        assert len(set(each.arrows)) == len(each.arrows) <= 2
        assert each.label.owner not in each.arrows
    for player in state.players:
        assert 0 <= player.elfstones <= 13
        assert 0 <= player.curses <= 3
        assert state.phase == "over" or -state.settings.behind <= player.hat < state.settings.star
    held = sum(player.curses for player in state.players)
    assert held + state.tokens_used == sum(3 + 3 * player.refilled for player in state.players)


@pytest.mark.parametrize("seed", range(12))
def test_random_play_never_stalls_keeps_the_limits_and_replays_from_its_record(seed):
    rng = random.Random(seed)
    tiles = [
        "question",
        *rng.choices(["question", "jewel", "dragon", "dwarf", "ghost"], k=rng.randint(3, 11)),
    ]
    first_player = rng.choice(["roll", "last_sculptor"])
    game = Referee(
        "barbarossa", 3 + seed % 2, tiles=tiles, star=rng.randint(10, 60), first_player=first_player
    )
    while game["phase"] != "over":
        state, before = game.state, game.summary()
        legal = [(s, t, f) for s, t, f in barbarossa_attempts(state, rng) if not game.refusal(s, t, **f)]
        waited_for = set(game.timeline.status.waiting) | {None}
        assert any(seat in waited_for and type not in ("curse", "tie") for seat, type, _ in legal), before
        seat, type, fields = rng.choice(legal)
        game.do(seat, type, **fields)
        if rng.random() < 0.05:
            game.do(0, "undo")
        check_limits(game)
    assert game["winners"]
    actions = write_record(game.timeline, CAST, game.state.settings)["actions"]
    replayed = replay(
        game.game, CAST[: 3 + seed % 2], game.state.settings, json.loads(json.dumps(actions)), 1
    )
    assert game.game.summary(replayed.state, "referee") == game.summary()
    story = game.game.story(game.do(0, "reveal").timeline.history())
    assert len(story.arrows) == game.state.arrows
    assert list(story.hats[-1]) == [player["hat"] for player in game["players"]]
