"""Every event and refusal has a sentence, in its own game's templates if it is one game's."""

import ast
from pathlib import Path

import pytest

import companion
from companion.games.barbarossa.clues import Label, Subject
from companion.games.barbarossa.words.deck import DECK
from companion.games.entries import Event
from companion.games.refusals import Refusal
from companion.web.incoming.language import LANGUAGES
from companion.web.rendering.sentences import macro_for, sentence
from companion.web.rendering.style import TableStyle, styled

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


def calls_of(names):
    """Each call such as `Forbidden("host_only")` in the source: its game, code and facts' names."""
    for file in Path(companion.__file__).parent.rglob("*.py"):
        game = next((key for key in ("barbarossa", "barbacan") if key in file.parts), None)
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            called = isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", ""))
            if called in names and node.args:
                first = node.args[0]
                codes = (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,)
                facts = tuple(each.arg for each in node.keywords if each.arg)
                yield from ((game, each.value, facts) for each in codes if isinstance(each, ast.Constant))


@pytest.fixture(params=LANGUAGES)
def env(app, request):
    with (
        app.test_request_context(headers={"Accept-Language": request.param}),
        styled(TableStyle(request.param, names=NAMES)),
    ):
        yield app.jinja_env


def test_every_code_that_is_raised_has_a_sentence(env):
    raised = set(calls_of({"Refusal", *(kind.__name__ for kind in Refusal.__subclasses__())}))
    raised |= {(None, code, ("limit",)) for code in ("too_many_pixels", "picture_too_long")}
    assert len(raised) > 130
    for game, code, facts in raised:
        said = sentence(env, Refusal(code, **{name: SAMPLES.get(name, 1) for name in facts}), game)
        assert len(said) > 10 and "\n" not in said, code


def test_every_event_has_a_sentence(env):
    announced = set(calls_of({"announce"})) | {
        *(("barbarossa", kind, ("steps", "tile")) for kind in ("rolled", "spent")),
        ("barbarossa", "player_set", ("was", "hat", "elfstones", "curses", "tile")),
        ("barbarossa", "board_set", ("was", "tiles", "star", "behind")),
        ("barbacan", "rest_placed", ()),
        (None, "new_phone", ("asked_by", "trusted")),
        (None, "new_name", ("was",)),
    }
    assert len(announced) > 50
    for game, kind, facts in announced:
        samples = SAMPLES | ({"tile": 1} if kind == "player_set" else {})
        event = Event(kind, 1, {name: samples.get(name, 1) for name in facts})
        said = macro_for(env, "events.html", kind, game)(event, "Ada", NAMES)
        assert said.strip() or facts == ("was",), kind
