import random
from collections import Counter
from dataclasses import replace

import pytest

from companion.games.barbacan.state import Stone
from companion.games.refusals import Malformed
from tests.support.bots import barbacan_move
from tests.support.records import ADA, BEN, CLEO, DEV, Referee

INSIDE = ["C2", "C4", "C6", "C8", "C10", "C12", "C14", *(f"D{n}" for n in range(1, 11)), "X"]


class Barbacan(Referee):
    """A position from each player's points, with Ada on turn. A stone past the squares is barred."""

    def __init__(self, *points, **settings):
        super().__init__("barbacan", len(points), **settings)
        self.do(None, "lot", first=ADA)
        owners = [(name, seat) for seat, names in enumerate(points) for name in names.split()]
        stones = {name: Stone(n, seat, name in INSIDE) for n, (name, seat) in enumerate(owners)}
        self.timeline = replace(self.timeline, state=self.state._replace(phase="move", stones=stones))

    def move(self, *steps):
        for step in steps:
            origin, to = step.split()
            self.do(self["turn"], "move", **{"from": origin, "to": to})
        return self

    def why_not(self, step):
        origin, to = step.split()
        return self.refusal(self["turn"], "move", **{"from": origin, "to": to})


def about_to_win(players):
    """Ada wins with B1 to C1; in a game of six, Ben and Cleo are as close."""
    if players == 6:
        return Barbacan("B1 C2 C4 C6", "B3 C8 C10 C12", "B5 D1 D2 D3", "A13", "A17", "A21")
    inside = " ".join(INSIDE[: {2: 11, 3: 7, 4: 5, 5: 4}[players]])
    return Barbacan(f"B1 {inside}", *(f"A{4 * seat + 1}" for seat in range(1, players)))


def test_the_lot_comes_first_and_once():
    game = Referee("barbacan", 2)
    assert (game["phase"], game["turn"], game.refusal(ADA, "place", point="A1")) == ("place", None, "lot_due")
    assert game.refusal(None, "lot", first=2) == "not_in_the_lot"
    assert game.do(None, "lot", first=BEN).refusal(None, "lot", first=ADA) == "no_lot_due"


@pytest.mark.parametrize(("players", "stones"), [(2, 12), (3, 8), (4, 6), (5, 5), (6, 4)])
def test_all_place_their_stones_in_turn_and_who_placed_first_moves_first(players, stones):
    game = Referee("barbacan", players).do(None, "lot", first=BEN)
    for count in range(players * stones):
        assert game["phase"] == "place"
        game.do((BEN + count) % players, "place", point=f"A{count + 1}")
    assert (game["phase"], game["turn"]) == ("move", BEN)


def test_a_stone_is_placed_on_a_free_starting_point():
    game = Referee("barbacan", 2).do(None, "lot", first=ADA).do(ADA, "place", point="A1")
    refusals = [game.refusal(BEN, "place", point=point) for point in ("A1", "B1", "Z1")]
    assert refusals == ["point_taken", "not_a_start", "no_such_point"]
    assert game.refusal(ADA, "place", point="A2") == "not_your_turn"


def test_your_own_stone_moves_along_one_line_to_a_free_point():
    game = Barbacan("A1", "A2")
    refusals = [game.why_not(step) for step in ("A1 A25", "A1 B1", "A1 A2", "A1 A3", "A2 A3", "A9 A8")]
    assert refusals == [None, None, "point_taken", "not_a_neighbour", "not_your_stone", "not_your_stone"]


def test_a_stone_that_has_left_a_square_is_barred_from_all_squares_and_no_other_stone_is():
    game = Barbacan("C1 B1", "A13").move("C1 C2", "A13 A14")
    assert game["stones"]["C2"] == {"seat": ADA, "barred": True}
    assert game.why_not("C2 C1") == game.why_not("C2 C3") == "barred_from_squares"
    assert game.move("B1 C1")["stones"]["C1"] == {"seat": ADA, "barred": False}


def test_a_stone_on_a_square_blocks_it_and_may_not_step_back_outside():
    game = Barbacan("C1 B3", "C3")
    assert (game.why_not("C1 B1"), game.why_not("B3 C3")) == ("no_way_back", "point_taken")


def test_a_player_with_no_legal_move_is_skipped():
    assert Barbacan("A1 A13 C7", "B7", "A20").move("A1 A2")["turn"] == CLEO


def test_the_first_with_all_stones_in_the_fortress_wins_squares_included():
    game = about_to_win(2).move("B1 C1")
    assert (game["phase"], game["turn"], game["winners"]) == ("over", None, [ADA])


@pytest.mark.parametrize(
    ("players", "votes", "phase"),
    [
        (3, [True], "vote"),
        (3, [True, True], "move"),
        (3, [False], "over"),
        (4, [False, True], "vote"),
        (4, [True, True], "move"),
        (4, [False, False], "over"),
        (5, [True, True, False], "vote"),
        (5, [True, True, False, False], "over"),
    ],
)
def test_the_vote_ends_once_more_than_half_say_yes_or_no_longer_can(players, votes, phase):
    game = about_to_win(players).move("B1 C1")
    for seat, go_on in enumerate(votes, 1):
        game.do(seat, "vote", go_on=go_on)
    assert game["phase"] == phase


def test_each_remaining_player_votes_once():
    game = about_to_win(4).move("B1 C1").do(DEV, "vote", go_on=True)
    assert game.refusal(ADA, "vote", go_on=True) == game.refusal(DEV, "vote", go_on=True) == "no_vote"


def test_playing_on_lifts_the_winners_stones_and_third_place_ends_without_a_vote():
    game = about_to_win(6)
    for winner, step in enumerate(["B1 C1", "B3 C3"]):
        game.move(step)
        for seat in (3, 4, 5):
            game.do(seat, "vote", go_on=True)
        assert game["turn"] == winner + 1
        assert winner not in {stone["seat"] for stone in game["stones"].values()}
    assert (game.move("B5 C5")["phase"], game["winners"]) == ("over", [ADA, BEN, CLEO])


def test_with_a_square_limit_a_camper_must_move_and_the_arriving_turn_does_not_count():
    camping = ["B1 C1", "A13 A14", "A5 A6", "A14 A13", "A6 A5", "A13 A14"]
    game = Barbacan("B1 A5", "A13", square_limit=2).move(*camping)
    assert (game.why_not("A5 A6"), game.why_not("C1 C2")) == ("must_leave_square", None)
    assert Barbacan("B1 A5", "A13").move(*camping).why_not("A5 A6") is None


def test_the_square_limit_binds_only_a_stone_that_can_move():
    game = Barbacan("C1 A5", "A13 C2 C14 D1", square_limit=2).move("A5 A6", "A13 A14", "A6 A5", "A14 A13")
    assert game.why_not("A5 A6") is None


def test_skipped_turns_do_not_count_towards_the_square_limit():
    game = Barbacan("A13", "C1", "A20 C2 C14 D1", square_limit=2).move(
        "A13 A14", "A20 A21", "A14 A13", "A21 A20"
    )
    assert game.state.stones["C1"].stood == 0


@pytest.mark.parametrize("limit", [1, 11, -1])
def test_the_square_limit_is_off_or_two_to_ten(limit):
    with pytest.raises(Malformed, match="bad_square_limit"):
        Referee("barbacan", 2, square_limit=limit)


def test_ending_early_ranks_by_stones_in_the_fortress_with_ties_shared():
    game = Barbacan("A1 C1", "C2 C4", "A5 X", "A9").do(ADA, "end")
    assert (game["phase"], game["winners"], game["ranking"]) == ("over", [], [[BEN], [ADA, CLEO], [DEV]])


def test_a_player_skipped_while_placing_still_places_every_stone():
    game = Referee("barbacan", 2).do(None, "lot", first=ADA).do(BEN, "skip_turn")
    for count in range(24):
        game.do(game["turn"], "place", point=f"A{count + 1}")
    assert Counter(stone["seat"] for stone in game["stones"].values()) == {ADA: 12, BEN: 12}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("players", range(2, 7))
def test_seeded_games_keep_their_stones_respect_the_bar_and_reach_a_winner(players, seed):
    rng = random.Random(seed)
    game = Referee("barbacan", players).do(None, "lot", first=seed % players)
    while not game["winners"]:
        assert game.timeline.next_number < 2000
        type, fields = barbacan_move(game.state, rng)
        state = game.do(game["turn"], type, **fields).state
        if state.phase != "place":
            assert Counter(s.seat for s in state.stones.values()) == dict.fromkeys(
                range(players), state.stones_each
            )
        assert not any(
            s.barred and state.board.points[name].kind == "square" for name, s in state.stones.items()
        )


def test_a_win_by_the_computer_of_someone_who_has_left_is_credited_to_nobody():
    game = about_to_win(3).do(ADA, "leave").move("B1 C1")
    assert (game["phase"], game["winners"], game.timeline.status.winners) == ("vote", [], ())
    assert game.do(ADA, "return").timeline.status.winners == ()


def test_someone_who_has_left_cannot_win_an_early_end_but_keeps_a_win_of_their_own():
    assert about_to_win(3).do(ADA, "leave").do(BEN, "end").timeline.status.winners == ()
    assert about_to_win(3).move("B1 C1").do(ADA, "leave").do(BEN, "end").timeline.status.winners == (ADA,)


def test_someone_who_has_left_is_not_counted_in_the_vote():
    game = about_to_win(4).move("B1 C1").do(BEN, "vote", go_on=True).do(CLEO, "leave")
    assert (game.timeline.status.waiting, game.refusal(CLEO, "vote", go_on=True)) == ((DEV,), "no_vote")
    assert game.do(BEN, "leave", player=DEV)["phase"] == "move"
    assert about_to_win(3).do(BEN, "leave").do(CLEO, "leave").move("B1 C1")["phase"] == "over"
