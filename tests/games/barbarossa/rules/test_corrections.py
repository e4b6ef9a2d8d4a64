from tests.support.positions import DWARF, Barbarossa
from tests.support.records import ADA, BEN, CLEO, DEV


def test_a_players_pieces_can_be_set_within_the_board():
    game = Barbarossa().do(ADA, "set_player", player=BEN, hat=-3, elfstones=0, curses=1, tile=4)
    assert game["players"][BEN] == {
        "name": "Ben",
        "hat": -3,
        "elfstones": 0,
        "curses": 1,
        "tile": 4,
        "away": False,
    }
    wrong = [{"hat": 27}, {"hat": -6}, {"tile": 6}, {"elfstones": 14}, {"curses": 4}, {"hat": -3}]
    assert all(game.refusal(ADA, "set_player", player=BEN, **fields) for fields in wrong)


def test_a_curser_whose_tokens_are_set_to_none_loses_the_floor():
    assert Barbarossa().do(BEN, "curse").do(ADA, "set_player", player=BEN, curses=0)["curse"] is None


def test_a_smaller_board_keeps_every_piece_on_it():
    game = Barbarossa().solve(BEN, 1).do(ADA, "roll", value=5)
    game.do(ADA, "set_board", tiles=["question", "ghost", "dwarf", "jewel"], behind=1)
    assert (game.each("tile")[ADA], game.each("hat")[ADA]) == (1, -1)


def test_a_turn_can_be_skipped():
    assert Barbarossa().in_round(1).do(BEN, "skip_turn")["turn"] == BEN


def test_a_void_guess_costs_neither_the_token_nor_the_round():
    game = Barbarossa().do(BEN, "curse").do(BEN, "guess", object=7, text="x").do(ADA, "void_guess")
    assert (game["curse"], game.each("curses")[BEN]) == (None, 3)
    game.in_round(2).do(ADA, "guess", object=7, text="x").do(BEN, "void_guess")
    assert game.refusal(ADA, "guess", object=4, text="kite") is None


def test_ending_early_scores_the_game():
    game = Barbarossa().solve(BEN, 1).do(DEV, "end")
    assert (game.each("hat"), game["winners"]) == ([-9, -5, -10, -10], [BEN])


def test_respelling_resends_only_the_letters_that_changed():
    game = Barbarossa(words={ADA: ["lihgthouse", "x"]}).buy_letter(BEN, 1, 3).buy_letter(CLEO, 1, 1)
    assert game.refusal(BEN, "respell", object=1, word="y") == "not_the_sculptor"
    game.do(ADA, "respell", object=1, word="lighthouse")
    assert [each["letter"] for each in game["letters"]] == ["G", "L"]
    assert [(s.letter, s.respelled) for p in game.state.players for s in p.last_letters] == [
        ("G", True),
        ("L", False),
    ]


def test_a_waiting_guess_that_equals_the_new_spelling_is_right():
    game = Barbarossa(words={ADA: ["snale", "x"]}).do(BEN, "curse").do(BEN, "guess", object=1, text="snail")
    assert game.do(ADA, "respell", object=1, word="snail")["objects"][0]["arrows"] == [BEN]


def test_an_undone_letter_stays_listed_and_never_follows_a_new_word():
    game = Barbarossa().do(ADA, "roll", value=DWARF).do(ADA, "letter", object=4, position=1)
    game.do(ADA, "undo").do(ADA, "undo").do(BEN, "seal", words=["a", "zebra"])
    assert game["letters"] == [{"seat": ADA, "object": 4, "position": 1, "letter": "K", "undone": True}]
