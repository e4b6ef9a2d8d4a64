"""Every event and refusal is a type, and has a sentence in its own game's templates."""

import dataclasses
import importlib
import pkgutil
import typing

import pytest

import companion
from companion.games.barbarossa.clues import Label, Subject
from companion.games.barbarossa.words.deck import DECK
from companion.games.events import TypedEvent
from companion.games.refusals import Illegal, Refusal
from companion.web.rendering.sentences import event_macro, macro_for, sentence

for module in pkgutil.walk_packages(companion.__path__, "companion."):
    if module.name.endswith((".refusals", ".events", ".questions")):
        importlib.import_module(module.name)

SAMPLES = {
    "label": Label(1, 0, 1),
    "subject": Subject(1, Label(1, 0, 1), "Is it slow?"),
    "tile": "jewel",
    "tiles": ("question",),
    "answer": "yes",
    "question": DECK["animal"],
    "cause": "star",
    "phase": "move",
    "rolls": [{"seat": 0, "value": 3}],
    "hats": {0: (0, 5)},
    "was": dict.fromkeys(("hat", "elfstones", "curses", "tile", "star", "behind"), 0) | {"tiles": ()},
}


def types_of(base):
    for kind in base.__subclasses__():
        if kind.__module__.startswith("companion.") and {"code", "kind"} & vars(kind).keys():
            yield kind
        yield from types_of(kind)


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_refusal_has_a_sentence(app, language):
    kinds = list(types_of(Refusal))
    assert len(kinds) > 100
    with app.test_request_context(headers={"Accept-Language": language}):
        for kind in kinds:
            assert macro_for(app.jinja_env, kind, kind.code), kind
            facts = [each.name for each in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
            said = sentence(app.jinja_env, kind(**{name: SAMPLES.get(name, 1) for name in facts}))
            assert len(said) > 10 and "\n" not in said, kind


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_event_has_a_sentence(app, language):
    kinds = list(types_of(TypedEvent))
    assert len(kinds) > 30
    with app.test_request_context(headers={"Accept-Language": language}):
        for kind in kinds:
            facts = typing.get_type_hints(kind).keys() - {"kind", "facts"}
            samples = SAMPLES | ({"tile": 1} if kind.kind == "player_set" else {})
            event = kind(**{name: samples.get(name, 1) for name in facts})
            assert event_macro(app.jinja_env, event)(event, "Ada", ("Ada", "Ben")).strip(), kind


def test_a_code_alone_borrows_no_games_sentence(app):
    with app.test_request_context():
        assert sentence(app.jinja_env, Illegal("wrong_phase")) == "That is not allowed now."
