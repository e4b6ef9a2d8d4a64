import re

import pytest

from companion.tables.record import replay_record
from tests.support.party import WORDS, Party, ok, text_of
from tests.support.records import ADA, BEN, CLEO, DEV

ALL_WORDS = [word for own in WORDS[4] for word in own]


def ended(party):
    """Ben leads with 5, until the penalties for his two unsolved riddles."""
    party.do(BEN, "curse")
    party.do(BEN, "guess", object=1, text="lighthouse")
    party.agree(ADA, "set_player", player=ADA, hat=3)
    party.agree(ADA, "end")
    return party


def hats(page):
    return [int(each.replace("−", "-")) for each in re.findall(r'class="figure">([−\d]+)<', page)]


def words_on(page):
    return [word for word in ALL_WORDS if word in text_of(page)]


@pytest.mark.parametrize("viewer", [None, CLEO])
def test_each_sculpture_has_two_beats_its_penalty_moves_a_hat_and_the_winner_comes_last(party, viewer):
    assert ended(party).state["winners"] == [ADA]
    assert party.send(ADA, "uncover", beat=True).refusal == (409, "not_revealed")
    pages = [party.page(viewer)]
    party.do(DEV, "reveal")
    for _ in range(16):
        pages.append(party.page(viewer))
        party.do(BEN, "uncover", beat=True)
    assert [words_on(page) for page in pages] == [[], *(beat for w in ALL_WORDS for beat in ([], [w]))]
    assert [hats(page) for page in pages[:7:2]] == [[3, 5, 0, 0], [1, 5, 0, 0], [-4, 5, 0, 0], [-4, 0, 0, 0]]
    assert hats(pages[3]) == hats(pages[2])
    assert hats(pages[-1]) == [each["hat"] for each in party.state["players"]]
    assert all("Skip to the result" in page and "wins" not in page for page in pages[1:])
    assert "wins" not in pages[0]
    assert all(each in text_of(party.page(viewer)) for each in ("Ada wins", "Rematch", "A clean sheet"))
    assert party.send(BEN, "uncover", beat=True).refusal == (409, "already_revealed")


def test_with_the_penalties_off_no_hat_moves(device):
    party = ended(Party(device, settings={"final_scoring": False}).seal())
    assert "costs its sculptor" not in party.page(ADA)
    party.do(ADA, "reveal")
    party.do(ADA, "uncover")
    assert (hats(party.page(ADA)), "Nobody got it." in party.page(ADA)) == ([3, 5, 0, 0], True)
    party.do(ADA, "uncover", all=True)
    assert "Ben wins" in text_of(party.page(ADA))


def test_a_plain_uncover_still_turns_a_whole_object(party):
    ended(party).do(ADA, "reveal")
    for word in ALL_WORDS[1:]:
        party.do(ADA, "uncover")
        assert words_on(party.page(None)) == [word]
    party.do(ADA, "uncover")
    assert party.send(ADA, "uncover").refusal == (409, "already_revealed")


def test_two_who_tap_next_together_turn_one_page_and_the_second_is_told_who_was_first(party):
    prompt = ended(party).do(ADA, "reveal")["prompt"]
    party.do(BEN, "uncover", beat=True, prompt=prompt)
    late = party.send(CLEO, "uncover", beat=True, prompt=prompt)
    assert (late.refusal, "Ben" in late.json["error"]["message"]) == ((409, "stale"), True)
    assert words_on(party.page(None)) == ["lighthouse"]
    party.do(CLEO, "uncover", all=True, prompt=prompt)


def test_a_host_without_a_seat_turns_the_page_as_the_host_and_an_onlooker_cannot(party, device):
    ended(party).do(ADA, "reveal")
    turn = {"type": "uncover", "beat": True}
    assert "for=" not in party.page(None).split('id="controls"')[1]
    assert device().post(f"{party.path}/actions", turn).status == 403
    ok(party.host.post(f"{party.path}/actions", turn))
    record = ok(party.host.get(f"{party.path}/record"))
    assert (record["actions"][-1]["seat"], record["actions"][-1]["by"]) == (None, "host")
    assert replay_record(record)[1].state.word_shown


def test_doubts_and_flags_come_first_on_the_table_screen_but_a_flag_moves_no_line_on_a_phone(party):
    def lines(viewer):
        return [int(each) for each in re.findall(r'id="act-line-(\d+)"', party.page(viewer))]

    questions = ["tool"] * 38 + ["animal", "tool"]
    entries = [
        party.do(BEN, "recall", object=1, question=key, answer="yes" if key == "animal" else "no")["undo"][
            "entry"
        ]
        for key in questions
    ]
    ended(party).do(ADA, "reveal")
    party.do(ADA, "uncover", beat=True)
    before = lines(CLEO)
    for entry in (entries[5], entries[-1]):
        party.do(CLEO, "flag", entry=entry)
    assert lines(None)[:3] == [entries[5], entries[-1], entries[-2]]
    assert lines(CLEO)[:10] == before[:10]
    assert "Show all 41 lines" in party.page(None)
