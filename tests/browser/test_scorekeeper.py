"""An evening with the box, by touch and at a brisk pace."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.chromium import TABLE_SCREEN
from tests.support.fingers import put_away, reaches
from tests.support.party import WORDS, Party
from tests.support.records import ADA, BEN, CLEO, DEV
from tests.support.touches import TimedPhone, middle

PLACES = """() => [...document.querySelectorAll("#menu, .moves > *, .exhibit")]
  .map((each) => [each.offsetLeft, each.offsetTop, each.offsetParent?.offsetTop, each.offsetHeight].join())
  .join(" ")"""


class Player(TimedPhone):
    taps = 0

    def tap(self, target):
        self.wait(0.5)
        if isinstance(target, str):
            target = self.page.get_by_role("button", name=target, exact=True)
        self.touch(*middle(target))
        self.taps += 1

    def open(self, number, *, curse=False):
        self.tap(self.page.locator(f"#object-{number}"))
        expect(self.page.get_by_label("With a curse token")).not_to_be_checked()
        if curse:
            self.tap(self.page.locator(".switch"))

    def guess(self, number, text, *, curse=False):
        self.open(number, curse=curse)
        self.page.get_by_label("Your guess", exact=True).fill(text)
        self.tap("Guess")

    def letter(self, number, position, *, curse=False):
        self.open(number, curse=curse)
        self.tap(f"letter {position}")


def column(party, key):
    return [each[key] for each in party.state["players"]]


@pytest.fixture
def party(server):
    return Party(server.device, settings={"turns": False}).seal()


@pytest.mark.slow
def test_an_evening_of_four_keeps_to_the_table_of_taps_on_a_panel_where_nothing_moves(visit, party):
    ada, ben, cleo, dev = players = [Player(visit, party, seat) for seat in range(4)]
    screen = visit(party.path, party.host, TABLE_SCREEN)
    places = [each.page.evaluate(PLACES) for each in players]

    @contextmanager
    def takes(taps, announced):
        before, version = sum(each.taps for each in players), party.view()["version"]
        yield
        assert sum(each.taps for each in players) - before == taps
        assert party.view()["version"] > version
        for each in players:
            each.wait(0.5)
        reaches(screen, party.view()["version"])
        if party.state["phase"] == "play":
            assert [each.page.evaluate(PLACES) for each in players] == places
            for page in (screen, *(each.page for each in players)):
                for words in announced:
                    expect(page.locator("#now")).to_contain_text(words)

    # Turns of questions come between these. The app hears nothing of them, and waits for nobody.
    with takes(1, ["Ada: Jewel"]):
        ada.tap("Jewel")
    with takes(1, ["Ben: Dragon", "+1"]):
        ben.tap("Dragon")
    with takes(2, ["Cleo spent 3 Elfstones"]):
        cleo.tap(cleo.page.get_by_role("link", name="Spend"))
        cleo.tap("3 Elfstones")
    with takes(2, ["Cleo asked for letter 2 of Ada 1", "A curse?"]):
        cleo.letter(1, 2)
    expect(cleo.page.locator("#object-1 .pattern")).to_be_visible()
    expect(cleo.page.locator("#object-1 .pattern")).to_contain_text("I")
    with takes(3, ["Dev asked for letter 1 of Ada 2", "Token spent"]):
        dev.letter(2, 1, curse=True)
    with takes(2, ["Dev asked for letter 3 of Ada 2", "A curse?"]):
        dev.letter(2, 3)
    with takes(1, ["costs Dev a curse token", "Token spent"]):
        ben.tap(ben.page.locator("#token button"))
    with takes(1, ["Ada: Dragon"]):
        ada.tap("Dragon")
    with takes(2, ["Undone:", "Ada: Dragon"]):
        ben.tap("Jewel")
        ada.tap("Undo")
    assert (column(party, "hat"), column(party, "elfstones")) == ([1, 0, 1, 1], [13, 13, 9, 12])
    with takes(2 + 1, ["Ben’s guess at Ada 1 was wrong", "A curse?"]):
        with put_away(ada.page):
            ben.guess(1, "tower")
        ada.wait(0.2)
        expect(ada.page.get_by_text("tower")).to_be_visible()  # she has picked her phone up to read it
        ada.tap("Wrong")
    with takes(3 + 1, ["Ben +5", "Token spent"]):
        ben.guess(1, "beacon", curse=True)
        ada.wait(2)
        expect(ada.page.get_by_text("beacon")).to_be_hidden()  # it lies open on the table
        ada.tap("Right")
    words = [word for own in WORDS[4] for word in own]
    right = [(CLEO, 1), *(((number - 1) // 2 + step, number) for number in range(2, 9) for step in (1, 2))]
    for seat, number in right:
        if party.state["phase"] == "play":
            with takes(2, ["arrow in"]):
                players[seat % 4].guess(number, words[number - 1])
    assert party.state["phase"] == "over"
    dev.tap(dev.page.locator("#controls .primary"))
    dev.tap("Yes, reveal the words")
    expect(screen.locator("#now")).to_contain_text("What is it?")


def test_a_guess_does_not_uncover_the_letters_of_other_sculptures(visit, party):
    party.do(ADA, "letter", object=3, position=1)
    ada = Player(visit, party, ADA)
    ada.guess(5, "slug")
    ada.page.locator(".overview").wait_for()
    assert "peeking" not in ada.page.evaluate("document.documentElement.className")


def test_a_guess_that_has_to_wait_keeps_its_text_and_its_token(visit, party):
    cleo = Player(visit, party, CLEO)
    cleo.open(1, curse=True)
    cleo.page.get_by_label("Your guess", exact=True).fill("lighthouse")
    party.do(DEV, "guess", object=5, text="hook")
    cleo.tap("Guess")
    expect(cleo.page.locator("#messages")).to_contain_text("Cleo’s verdict comes first")
    cleo.tap("Wrong")
    cleo.tap("Guess")
    assert (column(party, "hat")[CLEO], column(party, "curses")[CLEO]) == (5, 2)


def test_whoever_enters_a_dragon_second_is_asked_and_may_count_it(visit, party):
    ada, screen = Player(visit, party, ADA), visit(party.path, party.host, TABLE_SCREEN)
    places = ada.page.evaluate(PLACES)
    screen.get_by_role("group", name="Ada").get_by_role("button", name="Dragon").click()
    expect(screen.locator("#now")).to_contain_text("Ada: Dragon")
    for answer, hat in (("No", 1), ("Yes, count it", 2)):
        ada.tap("Dragon")
        expect(ada.page.locator("#messages")).to_contain_text("Is this a new one?")
        assert ada.page.evaluate(PLACES) == places
        ada.tap(answer)
        expect(ada.page.locator("#messages")).to_be_empty()
        assert column(party, "hat")[BEN] == hat


def test_one_tablet_keeps_the_score_and_the_secrets_of_all(visit, server):
    party = Party(server.device, players=3, settings={"turns": False}, sharing={BEN: ADA, CLEO: ADA}).seal()
    tablet = visit(f"{party.path}/screen", party.phones[ADA], TABLE_SCREEN, has_touch=True)
    tablet.get_by_role("group", name="Ben").get_by_role("button", name="Dragon").tap()
    tablet.get_by_role("group", name="Cleo").get_by_role("link", name="Spend").tap()
    tablet.get_by_role("button", name="4 Elfstones").tap()
    expect(tablet.locator("#now")).to_contain_text("Cleo spent 4")
    tablet.get_by_role("button", name="Undo").tap()
    tablet.locator("#object-1").tap()
    tablet.get_by_role("button", name="I am Cleo").tap()
    tablet.get_by_label("Your guess", exact=True).fill("beacon")
    tablet.get_by_role("button", name="Guess", exact=True).tap()
    tablet.get_by_role("link", name="Pass to Ada").tap()
    tablet.get_by_role("button", name="I am Ada").tap()
    tablet.get_by_role("button", name="Right").tap()
    expect(tablet.locator("#now")).to_contain_text("Cleo +5")
    tablet.get_by_role("link", name="Back to the scores").tap()
    expect(tablet.locator(".scoreboard")).to_be_visible()
    assert "beacon" not in tablet.content()
    assert (column(party, "hat"), column(party, "elfstones")) == ([-1, 0, 6], [12] * 3)
