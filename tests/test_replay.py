import json
import tracemalloc

import pytest
from click.testing import CliRunner

from companion.cli import main
from companion.tables.record import replay_record
from tests.support.records import EXAMPLES, example

OPENING = example("barbarossa-opening")


@pytest.fixture
def replay(tmp_path):
    def run(content, *options):
        file = tmp_path / "record.json"
        file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return CliRunner().invoke(main, ["replay", str(file), *options])

    return run


@pytest.mark.parametrize("summary", sorted(EXAMPLES.glob("*.summary.json")), ids=lambda path: path.name)
def test_each_example_gives_its_summary(replay, summary):
    result = replay(example(summary.name.removesuffix(".summary.json")), "--json")
    assert json.loads(result.stdout) == json.loads(summary.read_bytes())


def test_without_json_it_prints_the_result_in_words(replay):
    assert "Won by Ada and Ben" in replay(example("barbarossa-star")).stdout
    assert "Place 2: Cleo" in replay(example("barbacan-two-winners")).stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_that_an_editor_saved_again_gives_the_same_result(replay, encoding):
    saved = json.dumps(OPENING, indent="\t", sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    assert replay(saved.encode(encoding), "--json").stdout == replay(OPENING, "--json").stdout


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ({"seat": 0, "type": "roll", "value": 1}, "It is Ben’s turn."),
        ({"seat": 1, "type": "roll"}, "value: This is missing"),
        ({"seat": 1, "type": "roll", "value": 9}, "value: Enter 6 or less."),
        ({"seat": 1, "type": "dance"}, "type: Choose one of these"),
        ({"seat": 7, "type": "curse"}, "seat: There is no such seat"),
        ({"seat": None, "type": "curse"}, "seat: There is no such seat"),
        ({"type": "curse"}, "seat: There is no such seat"),
        ({"seat": None, "type": "new_phone", "player": 9}, "There is no such seat"),
        ("roll", "A JSON object was expected"),
    ],
)
def test_the_first_bad_action_is_named_with_exit_one(replay, action, reason):
    result = replay(OPENING | {"actions": [*OPENING["actions"], action, action]})
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith(f"action 18: {reason}")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not valid JSON"),
        (b'{"format": 1,\n "game": }', "line 2"),
        (b"[" * 100_000, "not valid JSON"),
        (json.dumps(OPENING, ensure_ascii=False).encode("cp1252"), "Save the file again as UTF-8"),
        (b" " * (10 * 2**20 + 1), "10 MB"),
        ([], "JSON object"),
        (OPENING | {"format": 2}, "format 2"),
        (OPENING | {"rules": 5}, "rules 5"),
        (OPENING | {"rules": 0}, "rules 0"),
        (example("barbacan-two-winners") | {"rules": 2}, "rules 2"),
        (OPENING | {"game": "chess"}, "barbarossa, barbacan"),
        (OPENING | {"players": ["Ada", "Ben"]}, "3 to 6 players"),
        (OPENING | {"players": ["Ann", "ann ", "Ben"]}, "same name"),
        (OPENING | {"settings": {"star": 5}}, "star: Enter 10 or more"),
        (OPENING | {"actions": None}, "actions"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_record_names_the_cause_with_exit_two(replay, content, cause):
    result = replay(content)
    assert result.exit_code == 2
    assert cause in result.stderr


def test_a_missing_file_is_exit_two(tmp_path):
    result = CliRunner().invoke(main, ["replay", str(tmp_path / "nothing.json")])
    assert (result.exit_code, "cannot be read" in result.stderr) == (2, True)


@pytest.mark.slow
def test_a_full_log_takes_no_more_play_but_can_still_be_ended(replay):
    idle = [{"seat": 0, "type": "curse"}, {"seat": 0, "type": "withdraw"}] * 10_000
    full = [*OPENING["actions"], *idle][:20_000]
    refused = replay(OPENING | {"actions": [*full, {"seat": 0, "type": "withdraw"}]})
    assert refused.stderr.startswith("action 20001: This game has reached its limit")
    assert "over after 20001" in replay(OPENING | {"actions": [*full, {"seat": 0, "type": "end"}]}).stdout


def played(*actions, **header):
    words = [["snail.", "Buße", "a"], ["b", "c", "d"], ["e", "f", "g"]]
    seals = [{"seat": seat, "type": "seal", "words": words[seat]} for seat in (2, 1, 0)]
    players = ["Ada", "Ben", "Cleo"]
    return {"format": 1, "game": "barbarossa", "players": players, "actions": [*seals, *actions], **header}


@pytest.mark.parametrize(
    ("header", "letter", "arrows"), [({}, ".", [1]), ({"rules": 1}, ".", [1]), ({"rules": 2}, "L", [])]
)
def test_a_record_replays_under_its_own_rules_number(replay, header, letter, arrows):
    record = played(
        {"seat": 1, "type": "curse"},
        {"seat": 1, "type": "letter", "object": 1, "position": -1, "again": True},
        {"seat": 1, "type": "guess", "object": 2, "text": "Busse"},
        **header,
    )
    summary = json.loads(replay(record, "--json").stdout)
    assert (summary["letters"][0]["letter"], summary["objects"][1]["arrows"]) == (letter, arrows)


@pytest.mark.parametrize(("rules", "letter", "arrows"), [(1, "Œ", []), (2, "Œ", []), (3, "O", [1])])
def test_before_rules_3_the_ligature_is_one_letter(replay, rules, letter, arrows):
    record = played(
        {"seat": 0, "type": "seal", "words": ["œuf", "b", "c"]},
        {"seat": 1, "type": "curse"},
        {"seat": 1, "type": "letter", "object": 1, "position": 1, "again": True},
        {"seat": 1, "type": "guess", "object": 1, "text": "oeuf"},
        rules=rules,
    )
    summary = json.loads(replay(record, "--json").stdout)
    assert (summary["letters"][0]["letter"], summary["objects"][0]["arrows"]) == (letter, arrows)


def test_a_record_nested_to_any_depth_gets_a_sentence(replay):
    for depth in (300, *range(880, 1010, 2), 1600, 20_000):
        nested = json.dumps(played({"seat": 0, "type": "roll", "value": "here"}))
        result = replay(nested.replace('"here"', "[" * depth + "]" * depth).encode())
        assert isinstance(result.exception, SystemExit), depth
        assert (result.exit_code in (1, 2), result.stderr.count("\n")) == (True, 1), depth


def test_a_files_escape_codes_never_reach_the_terminal(replay):
    result = replay(played({"seat": 0, "type": "curse", "\x1b]0;title\x07\x9b2J\n": 1}))
    assert result.stderr == r"action 4: \x1b]0;title\x07\x9b2J\n: There is no such field." + "\n"


@pytest.mark.parametrize(
    "repeated",
    [
        [{"seat": 0, "type": "respell", "object": 1, "word": word} for word in ("snails", "snail")],
        [
            {"seat": 1, "type": "letter", "object": 1, "position": 1, "again": True},
            {"seat": 1, "type": "set_player", "player": 1, "curses": 3},
        ],
    ],
    ids=["respellings", "one endless curse"],
)
def test_replaying_takes_memory_in_proportion_to_the_record(repeated):
    def peak(count):
        tracemalloc.start()
        replay_record(played({"seat": 1, "type": "curse"}, *repeated * count))
        try:
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(1)  # the models are built at their first use
    assert peak(1000) < 6 * peak(250)
