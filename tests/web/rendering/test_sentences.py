"""Every event and refusal has a sentence, in its own game's templates if it is one game's."""

import ast
import dataclasses
import importlib
import pkgutil
import typing
from pathlib import Path

import pytest

import companion
from companion.games.barbarossa.clues import Label, Subject
from companion.games.barbarossa.words.deck import DECK
from companion.games.events import TypedEvent
from companion.games.refusals import Illegal, Refusal
from companion.web.incoming.language import LANGUAGES
from companion.web.rendering.sentences import event_macro, macro_for, sentence
from companion.web.rendering.style import TableStyle, styled

for module in pkgutil.walk_packages(companion.__path__, "companion."):
    if module.name.endswith((".refusals", ".events", ".questions")):
        importlib.import_module(module.name)

NAMES = ("Ada", "Ben")
SAMPLES = {
    "label": Label(1, 0, 1),
    "subject": Subject(1, Label(1, 0, 1), "Is it slow?"),
    "tile": "jewel",
    "move": "dragon",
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


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_refusal_has_a_sentence(app, language):
    kinds = list(types_of(Refusal))
    assert len(kinds) > 70
    with (
        app.test_request_context(headers={"Accept-Language": language}),
        styled(TableStyle(language, names=NAMES)),
    ):
        for kind in kinds:
            assert macro_for(app.jinja_env, kind, kind.code), kind
            facts = [each.name for each in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
            said = sentence(app.jinja_env, kind(**{name: SAMPLES.get(name, 1) for name in facts}))
            assert len(said) > 10 and "\n" not in said, kind


def refusals_by_code():
    """Each call such as `Forbidden("host_only")` in the source, as its code and the names of its facts."""
    kinds = {"Refusal", *(kind.__name__ for kind in Refusal.__subclasses__())}
    for file in Path(companion.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in kinds and node.args:
                for code in (each for each in ast.walk(node.args[0]) if isinstance(each, ast.Constant)):
                    yield code.value, tuple(each.arg for each in node.keywords)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_code_that_is_raised_has_a_sentence(app, language):
    raised = {*refusals_by_code(), ("too_many_pixels", ("limit",)), ("picture_too_long", ("limit",))}
    assert len(raised) > 60
    with app.test_request_context(headers={"Accept-Language": language}):
        for code, facts in raised:
            assert macro_for(app.jinja_env, Refusal, code), code
            said = sentence(app.jinja_env, Refusal(code, **dict.fromkeys(facts, 1)))
            assert len(said) > 10 and "\n" not in said, code


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_has_a_sentence(app, language):
    kinds = list(types_of(TypedEvent))
    assert len(kinds) > 30
    with (
        app.test_request_context(headers={"Accept-Language": language}),
        styled(TableStyle(language, names=NAMES)),
    ):
        for kind in kinds:
            facts = typing.get_type_hints(kind).keys() - {"kind", "facts"}
            samples = SAMPLES | ({"tile": 1} if kind.kind == "player_set" else {})
            event = kind(**{name: samples.get(name, 1) for name in facts})
            assert event_macro(app.jinja_env, event)(event, "Ada", NAMES).strip(), kind


def test_a_code_alone_borrows_no_games_sentence(app):
    with app.test_request_context():
        assert sentence(app.jinja_env, Illegal("wrong_phase")) == "That is not allowed now."
