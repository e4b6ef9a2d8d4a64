from tests.support.positions import DWARF, Barbarossa
from tests.support.records import ADA, BEN, CLEO, DEV


def test_anyone_may_curse_and_the_turn_waits_answers_included():
    game = Barbarossa().in_round(1).do(ADA, "ask", object=3).do(DEV, "curse")
    assert game["curse"] == DEV
    assert game.refusal(ADA, "pass") == game.refusal(BEN, "answer", answer="yes") == "curse_holds_floor"
    assert game.do(DEV, "letter", object=1, position=1).refusal(BEN, "answer", answer="yes") is None


def test_the_letter_or_guess_spends_the_token_and_withdrawing_is_free():
    game = Barbarossa().do(BEN, "curse")
    assert game.each("curses")[BEN] == game.do(BEN, "withdraw").each("curses")[BEN] == 3
    assert game.buy_letter(BEN, 1).each("curses")[BEN] == 2
    assert game.do(BEN, "curse").do(BEN, "guess", object=1, text="x").each("curses")[BEN] == 1


def test_nobody_curses_in_another_players_round_two():
    assert Barbarossa().in_round(2).refusal(BEN, "curse") == "no_curse_in_round2"


def test_your_own_curse_in_round_two_leaves_you_the_rounds_guess():
    game = Barbarossa().in_round(2).solve(ADA, 3)
    assert (game["phase"], game["turn"]) == ("round2", ADA)
    game.do(ADA, "guess", object=4, text="x")
    assert game.refusal(ADA, "curse") == game.refusal(CLEO, "curse") == "no_curse_in_round2"


def test_your_own_curse_at_the_dwarf_leaves_you_the_dwarfs_letter():
    game = Barbarossa().do(ADA, "roll", value=DWARF).buy_letter(ADA, 3)
    assert (game["phase"], game["turn"]) == ("letter", ADA)


def test_again_keeps_the_floor_while_a_token_is_left():
    game = Barbarossa().do(BEN, "curse")
    floors = [game.do(BEN, "letter", object=1, position=n, again=True)["curse"] for n in (1, 2, 3)]
    assert floors == [BEN, BEN, None]
    assert game.refusal(BEN, "curse") == "no_curse_token"


def test_the_curser_keeps_the_floor_until_the_verdict_and_cannot_withdraw():
    game = Barbarossa().do(BEN, "curse").do(BEN, "guess", object=1, text="tower").do(CLEO, "curse")
    assert (game["curse"], game.refusal(BEN, "withdraw")) == (BEN, "verdict_due")
    assert game.do(ADA, "verdict", correct=False)["curse"] == CLEO


def test_later_claimants_queue_in_order_and_may_withdraw():
    game = Barbarossa().do(DEV, "curse").do(BEN, "curse").do(CLEO, "curse")
    assert game.refusal(BEN, "curse") == "already_cursing"
    assert game.refusal(BEN, "letter", object=1, position=1) == "curse_holds_floor"
    assert game.do(BEN, "withdraw").do(DEV, "withdraw")["curse"] == CLEO
    assert game.refusal(BEN, "withdraw") == "not_cursing"


def test_a_claimant_drops_out_when_nothing_is_open_any_more():
    game = Barbarossa(star=99)
    for number in range(3, 8):
        game.solve(ADA, number)
    game.solve(BEN, 8).do(CLEO, "curse").do(ADA, "curse").do(CLEO, "guess", object=8, text="T-shirt")
    assert (game["curse"], game.refusal(ADA, "curse")) == (None, "nothing_open")


def test_two_who_called_together_roll_off_and_the_loser_is_next():
    game = Barbarossa().do(BEN, "curse").do(CLEO, "curse").do(DEV, "curse").do(DEV, "tie")
    assert game.refusal(BEN, "letter", object=1, position=1) == "lot_due"
    assert game.refusal(None, "lot", first=CLEO) == "not_in_the_lot"
    game.do(None, "lot", first=DEV)
    assert [claim.seat for claim in game.state.cursers] == [DEV, BEN, CLEO]


def test_a_tie_is_called_once_a_claim_by_someone_queued_before_a_token_is_spent():
    game = Barbarossa().do(BEN, "curse").do(CLEO, "curse").do(DEV, "curse")
    assert game.refusal(BEN, "tie") == game.refusal(ADA, "tie") == "no_tie"
    game.do(CLEO, "tie").do(None, "lot", first=BEN)
    assert (game.refusal(CLEO, "tie"), game.refusal(DEV, "tie")) == ("no_tie", None)
    assert game.do(BEN, "letter", object=1, position=1, again=True).refusal(DEV, "tie") == "no_tie"


def test_the_loser_of_a_roll_off_cannot_call_for_another():
    game = Barbarossa().do(BEN, "curse").do(CLEO, "curse").do(CLEO, "tie").do(None, "lot", first=CLEO)
    assert game.refusal(BEN, "tie") == "no_tie"


def test_the_fifth_token_refills_whoever_ran_out_earlier_and_only_once():
    game = Barbarossa()
    for seat in (BEN, BEN, BEN, CLEO):
        game.buy_letter(seat, 1)
    assert game.each("curses") == [3, 0, 2, 3]
    assert game.buy_letter(CLEO, 1).each("curses") == [3, 3, 1, 3]
    for _ in range(3):
        game.buy_letter(BEN, 1)
    assert game.each("curses")[BEN] == 0


def test_the_refill_comes_as_the_last_token_is_spent_so_again_goes_on():
    game = Barbarossa()
    for seat in (BEN, BEN, CLEO, CLEO):
        game.buy_letter(seat, 1)
    assert game.timeline.view(BEN).hand.token_after_next
    game.do(BEN, "curse").do(BEN, "letter", object=1, position=1, again=True)
    assert (game["curse"], game.each("curses")[BEN]) == (BEN, 3)
