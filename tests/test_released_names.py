"""A program written against a release keeps working. The list is that of d2b072a, and only grows."""

import copy
import pkgutil
from pathlib import Path

import pytest
from companion.games.barbarossa.curses import curse_bar

from companion.games.barbacan.game import Barbacan as BarbacanGame
from companion.games.entries import Event
from companion.games.protocol import Remarks, Standing
from companion.games.refusals import Illegal
from companion.tables.record import replay
from tests.support.positions import Barbarossa
from tests.support.public_names import parameters
from tests.support.records import ADA, BEN


def test_every_released_name_is_there_and_takes_its_arguments():
    broken = []
    for line in Path(__file__).with_name("released_names.txt").read_text().splitlines():
        name, *released = (each for each in line.split() if not each.startswith("_"))
        now = parameters(pkgutil.resolve_name(name)) or []
        kept = all(new in (old, f"{old}?") for old, new in zip(released, now, strict=False))
        added = now[len(released) :]
        if len(now) < len(released) or not kept or not all(each.endswith("?") for each in added):
            broken.append((name, released, now))
    assert broken == []


def test_a_typed_event_is_still_the_released_tuple():
    game = Barbarossa().do(ADA, "roll", value=6)
    (event,) = game.game.events(game.state)
    assert event == Event("rolled", ADA, {"steps": 6, "tile": "question"}) == copy.deepcopy(event)
    assert game.state.tell("own", BEN, fact=1).events[-1] == ("own", BEN, {"fact": 1})


def test_a_typed_refusal_still_has_its_code_field_and_facts():
    with pytest.raises(Illegal) as caught:
        Barbarossa().do(BEN, "roll", value=6)
    for refusal in (caught.value, Illegal("not_your_turn", name="Ada"), copy.copy(caught.value)):
        assert (refusal.code, refusal.field, refusal.facts) == ("not_your_turn", None, {"name": "Ada"})
    assert curse_bar(Barbarossa().in_round(2).state, BEN) == "no_curse_in_round2"


def test_earlier_spellings_read_as_a_tuple():
    game = Barbarossa().do(ADA, "respell", object=2, word="snale").do(ADA, "respell", object=2, word="snell")
    spellings = game.state.sculpture(2).earlier_spellings
    assert (spellings, spellings[-1]) == (("snail", "snale"), "snale")


def test_a_game_written_for_a_release_is_still_refereed_and_asked_for_its_details():
    class Endless(BarbacanGame):
        def standing(self, state):
            return Standing(*super().standing(state)._replace(waiting=(1,)))

        def details(self, state, seat):
            return {"seat": seat, **super().details(state, seat)}

        def story(self, history):
            return len(history)

    game = Endless()
    timeline = replay(game, ("Ada", "Ben"), game.settings(), [])
    assert timeline.standing.waiting == (1,)
    assert game.details_in(timeline.state, 0, "en", Remarks()).keys() >= {"seat", "moves"}
    assert game.story_with(timeline.history(), Remarks()) == 1
