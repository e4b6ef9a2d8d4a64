"""What Barbacan's screens say of an ending, the house rule and a supplied board."""

import json

import pytest
from click.testing import CliRunner

from companion.cli import main
from companion.games.barbacan.board import reconstruction
from tests.support.party import Party, barbacan_from_example, ok, text_of
from tests.support.records import ADA, BEN, example

RECORD = example("barbacan-two-winners")


def board_with(number, **changes):
    board = reconstruction().model_dump(mode="json", exclude={"name"})
    board["points"][number] |= changes
    return board


def test_on_one_tablet_the_last_move_is_undone_at_once_as_its_movers(device):
    party = Party(device, "barbacan", 3, sharing={1: 0, 2: 0})
    mover = party.state["turn"]
    party.do(mover, "place", point="A1")
    assert "Undo…" not in party.page(ADA)
    assert party.do((mover + 1) % 3, "undo")["state"]["stones"] == {}
    party.agree(ADA, "end")
    assert ok(party.host.get(f"{party.path}/record"))["actions"][2]["seat"] == mover


def test_the_winner_reads_you_win_and_the_others_are_asked_to_vote(device):
    first_vote = next(n for n, each in enumerate(RECORD["actions"]) if each["type"] == "vote")
    party = barbacan_from_example(device, RECORD, first_vote)
    (winner,), other = party.state["winners"], party.view()["waiting"][0]
    assert "You win Waiting for" in text_of(party.page(winner))
    assert f"{party.view()['seats'][winner]['name']} wins" in text_of(party.page(other))
    assert "Play on" in party.page(other)


@pytest.mark.parametrize("path", ["", "/story"])
def test_an_ending_lists_everyone_and_one_before_any_stone_is_in_has_no_winner(device, path):
    page = text_of(barbacan_from_example(device, RECORD).page(ADA, path))
    assert all(each in page for each in ("3. ", "5 of 6 inside", "4. ", "4 of 6 inside"))
    early = Party(device, "barbacan", 2)
    early.agree(ADA, "end")
    assert "No winner" in early.page(BEN, path)
    assert "No winner" in early.host.get("/games", accept="text/html").text


def test_the_lobby_takes_any_time_limit_and_an_end_by_agreement_does_not_blame_it(device):
    party = Party(device, "barbacan", 2, start=False)

    def after(typed):
        reply = party.host.submit(f"{party.path}/settings", {"limit[]": typed})
        return reply.status, party.view()["settings"]["minutes"]

    assert ['name="limit[]"' in party.page(each) for each in (None, BEN)] == [True, False]
    assert [after(each) for each in ("20", "4", "x", "", " 75")] == [
        (200, 20),
        (400, 20),
        (400, 20),
        (200, None),
        (200, 75),
    ]
    assert ok(party.host.post(f"{party.path}/start"))["seconds_left"] == 75 * 60
    party.agree(ADA, "end")
    assert "Time ran out" not in party.page(BEN)


def test_the_rest_is_placed_in_turn_once_two_have_asked(device):
    party = Party(device, "barbacan", 2)
    first = party.state["turn"]
    party.do(first, "place", point="A9")
    assert party.do(ADA, "place_rest")["state"]["phase"] == "place"
    state = party.do(BEN, "place_rest")["state"]
    assert (state["phase"], state["turn"], state["stones"]["A9"]["seat"]) == ("move", first, first)
    assert sorted(each["seat"] for each in state["stones"].values()) == [0] * 12 + [1] * 12
    assert party.send(ADA, "place_rest").refusal == (409, "wrong_stage")


def test_the_house_rule_shows_each_stones_turns_left(device):
    party = barbacan_from_example(device, RECORD, 62, square_limit=10)
    board = party.page(ADA).partition('id="fortress"')[2].partition('id="aside"')[0]
    assert sorted(
        text_of(tag.partition("</g>")[0].partition(">")[2]) for tag in board.split('class="tag')[1:]
    ) == ["7", "8", "9"]
    assert "for 10 of your turns must move on" in party.page(ADA, "/panel/rules")


def test_after_a_restart_with_a_corrected_board_the_rematch_has_it_and_help_is_true(device, make_app):
    party = Party(device, "barbacan", 2, {"square_limit": 4})
    party.agree(ADA, "end")
    board = board_with(0, degrees=8) | {"name": "true.json"}
    party.host.use(make_app(default_settings={"barbacan": {"board": board}}))
    party.path = "/t/" + ok(party.host.post(f"{party.path}/rematch"))["code"]
    settings = party.view()["settings"]
    assert (settings["board"], settings["square_limit"]) == (board, 4)
    lobby = party.host.client.post("/tables", data={"game": "barbacan"}).location
    for path in (party.path, f"{party.path}/panel/rules", lobby):
        page = party.host.get(path, accept="text/html").text
        assert "true.json, supplied by the host" in page
        assert "reconstruction" not in page and "outermost" not in page


@pytest.mark.parametrize(
    ("number", "changes", "cause"),
    [
        (62, {"id": "the keep"}, "“the keep” cannot name a point"),
        (62, {"id": 7}, "“7” cannot name a point"),
        (0, {"lines": ["A2", "B 1"]}, "point A1, lines: “B 1” cannot"),
        (1, {"radius": 1.5}, "point A2, radius: "),
        (1, {"degrees": 7.2 - 360}, "A1 and A2 are in the same place"),
    ],
)
def test_a_bad_board_file_names_the_point_and_the_cause(tmp_path, number, changes, cause):
    (tmp_path / "board.json").write_text(json.dumps(board_with(number, **changes)))
    options = ["--host", "127.0.0.1", "--data-dir", tmp_path, "--barbacan-board", tmp_path / "board.json"]
    result = CliRunner().invoke(main, ["serve", *map(str, options)])
    assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr


def test_a_board_with_two_points_in_one_place_starts_no_table_but_still_replays(device, tmp_path):
    settings = {"board": board_with(1, degrees=7.2)}
    refused = device().post("/tables", {"game": "barbacan", "settings": settings})
    assert refused.refusal == (400, "board_points_overlap")
    (tmp_path / "old.json").write_text(json.dumps(RECORD | {"settings": settings}))
    assert (
        "Place 4: Ben (4 of 6 inside)"
        in CliRunner().invoke(main, ["replay", str(tmp_path / "old.json")]).stdout
    )
