from tests.support.positions import DRAGON, Barbarossa
from tests.support.records import ADA, BEN, CLEO, DEV

THIRTEEN = [(BEN, 1), (CLEO, 1), (BEN, 2), (DEV, 2), (ADA, 3), (CLEO, 3), (ADA, 4), (DEV, 4)]
THIRTEEN += [(ADA, 5), (BEN, 5), (DEV, 6), (ADA, 6), (CLEO, 7)]


def test_the_first_arrow_is_worth_five_and_the_second_three():
    game = Barbarossa().solve(CLEO, 1).solve(BEN, 1)
    assert (game.each("hat"), game["objects"][0]["arrows"]) == ([-4, 3, 5, 0], [CLEO, BEN])


def test_a_wrong_guess_costs_nothing():
    game = Barbarossa().in_round(2).do(ADA, "guess", object=3, text="x").do(BEN, "verdict", correct=False)
    assert game.each("hat") == [0, 0, 0, 0]


def test_the_sculptor_moves_by_the_arrows_on_the_table_and_the_thirteenth_ends_the_game():
    game, moves = Barbarossa(star=99, behind=20, final_scoring=False), []
    for seat, number in THIRTEEN:
        assert game["phase"] != "over"
        owner = game["objects"][number - 1]["owner"]
        before = game.each("hat")[owner]
        moves.append(game.solve(seat, number).each("hat")[owner] - before)
    assert moves == [-2, -2, -1, -1, 0, 0, 1, 1, 2, 2, 1, 0, -1]
    assert (game["phase"], game["turn"], game["curse"]) == ("over", None, None)
    assert (game.each("hat"), game["winners"]) == ([12, 15, 16, 10], [CLEO])


def test_a_hat_stops_at_the_last_space_behind_s():
    assert Barbarossa(behind=1).solve(BEN, 1).each("hat")[ADA] == -1


def test_a_hat_stops_at_the_star_which_wins():
    game = Barbarossa(star=10, final_scoring=False).do(ADA, "set_player", player=BEN, hat=8).solve(BEN, 1)
    assert (game.each("hat"), game["winners"]) == ([-2, 10, 0, 0], [BEN])
    assert game.refusal(ADA, "roll", value=1) == game.refusal(CLEO, "curse") == "game_over"


def test_all_hats_move_before_the_end_is_checked_and_a_tie_is_shared():
    game = Barbarossa(star=10, final_scoring=False)
    game.do(ADA, "set_player", player=BEN, hat=9).do(ADA, "set_player", player=DEV, hat=9)
    assert game.do(ADA, "roll", value=DRAGON)["winners"] == [BEN, DEV]


def test_final_penalties_have_no_floor_and_can_take_the_win_from_the_star():
    game = Barbarossa(star=10, behind=0).solve(BEN, 5).solve(DEV, 5).solve(CLEO, 1)
    game.do(ADA, "set_player", player=BEN, hat=10).do(ADA, "undo").solve(BEN, 6)
    assert game.state.ending.hats == (0, 10, 4, 3)
    assert (game.each("hat"), game["winners"]) == ([-7, 0, 2, -7], [CLEO])


def test_every_secret_stays_closed_until_a_player_reveals_once_after_the_end():
    game = Barbarossa().buy_letter(BEN, 1).solve(BEN, 1).solve(CLEO, 1)
    assert game.refusal(ADA, "reveal") == "game_not_over"
    assert game.do(ADA, "end").summary(DEV)["letters"] == []
    assert len(game.do(DEV, "reveal").summary(None)["letters"]) == 1
    assert (game.refusal(ADA, "reveal"), game.refusal(ADA, "undo")) == ("already_revealed", "nothing_to_undo")
