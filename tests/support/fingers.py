"""Plays a record's actions in browsers, by taps on what a player can see, and counts the taps."""

import io
import re
from contextlib import contextmanager, nullcontext

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from companion.screens.barbarossa.slots import NEAR
from tests.support.server import wait_until

COLOURS = ("Red", "Green", "Blue", "Yellow")
ANSWERS = {"yes": "YES", "no": "NO", "possibly": "POSSIBLY", "unknown": "I DON’T KNOW"}
# Typing, a far slot's fold and "Then curse again" are not counted.
MOST_TAPS = {"spend": 2, "letter": 2, "guess": 2, "ask": 2}


def scan(page):
    return read_qr(page.locator("img.qr"))


def read_qr(picture):
    return zxingcpp.read_barcode(Image.open(io.BytesIO(picture.screenshot()))).text


def sit_down(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Sit down").tap()
    expect(page.locator("#seats")).to_contain_text("on this device")


def version(page):
    return int(page.locator("#live").get_attribute("data-version"))


def reaches(page, wanted, or_later=False):
    if or_later:
        return until(page, lambda: version(page) >= wanted)
    return page.wait_for_selector(f'#live[data-version="{wanted}"]', state="attached")


def until(page, condition):
    """Playwright calls a page's handlers only while it is asked something."""
    return wait_until(lambda: page.evaluate("0") or condition())


@contextmanager
def put_away(page):
    set_hidden = """value => {
      Object.defineProperty(document, "hidden", {value, configurable: true});
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.evaluate(set_hidden, True)
    yield
    page.evaluate(set_hidden, False)


class Fingers:
    """Each action's `taps` leave out typing, and the way to entering it for another player."""

    def __init__(self, pages, objects_each):
        self.pages, self.objects_each = pages, objects_each
        self.version = version(pages[0])
        self.subject, self.question_open = None, False

    def do(self, action, by=None):
        """`by` enters an open move for another player."""
        self.page = self.pages[action["seat"] if by is None else by]
        reaches(self.page, self.version)
        self.settle()
        self.taps, self.scope = 0, self.page
        if action["type"] == "ask" and not action.keys() & {"text", "question"}:
            # The screens log no question without its wording.
            self.subject, self.question_open = action, False
            return
        if by is not None and action["type"] not in ("ask", "answer"):
            self._stand_in(action)
        getattr(self, f"_{action['type']}")(action)
        assert 1 <= self.taps <= MOST_TAPS.get(action["type"], 1), action
        self._arrives()

    def _arrives(self):
        self.version += 1
        reaches(self.page, self.version)

    def tap(self, locator):
        self.taps += 1
        locator.tap()

    def press(self, name):
        self.tap(self.scope.get_by_role("button", name=name, exact=True))

    def settle(self):
        """A sheet that has given way takes a moment longer to leave the page than the address."""
        if "focus" not in self.page.evaluate("location.search"):
            expect(self.page.locator(".sculpture:not(.asked-about)")).to_have_count(0)

    def show_all(self):
        self.settle()
        if self.page.locator(".sculpture").count():
            self.page.get_by_role("link", name="All sculptures").tap()
            self.page.locator(".overview").wait_for()

    def open(self, number):
        if not self.page.locator(f"#sculpture-{number}").count():
            if not self.page.locator(f"#to-{number}").count():
                self.show_all()
            self.tap(self.page.locator(f"#object-{number}, #to-{number}"))
            self.page.locator(f"#sculpture-{number}").wait_for()

    def _stand_in(self, action):
        """The player puts their phone away, so that the others need not wait before they can help."""
        own = self.pages[action["seat"]]
        with nullcontext() if own is self.page else put_away(own):
            self.page.get_by_role("link", name="Enter it for").tap()
        self.scope = self.page.locator("dialog")

    def _seal(self, action):
        cards = list(zip(self.page.locator(".making").all(), action["words"], strict=True))
        if not self.page.locator(".reseal").count():
            for card, word in cards:
                card.locator(".masked").fill(word)
            return self.press("Seal my words")
        card, word = next(
            (each for each in cards if each[0].locator(".masked").input_value() != each[1]), cards[0]
        )
        if card.locator("details").first.get_attribute("open") is None:
            card.locator("summary").first.tap()
        card.locator(".masked").fill(word)
        self.tap(card.get_by_role("button", name="Seal again"))
        if any(other.locator(".masked").input_value() != each for other, each in cards):
            self._arrives()  # one word at a time
            self.taps = 0
            self._seal(action)
        return None

    def _roll(self, action):
        self.press(f"Die shows {action['value']}" if "value" in action else "Roll")

    def _spend(self, action):
        in_dock = self.scope is self.page
        self.tap(
            self.page.get_by_label("Spend Elfstones").first if in_dock else self.scope.locator("summary")
        )
        self.tap(self.page.locator(".prices button").nth(action["steps"] - 1))

    def _ask(self, action):
        self.open(action["object"])
        self.subject, self.question_open = action, True
        if (fold := self.page.locator("#asking > details:not([open]) > summary")).count():
            fold.tap()
        if "text" in action:
            self.page.get_by_label("The question").fill(action["text"])
            self.press("Ask")
        elif "question" in action:
            question = self.page.locator(f'.deck [value*="question={action["question"]}"]').first
            question.wait_for(state="attached")
            if question.is_hidden():
                self.page.get_by_text("More questions").tap()
            self.tap(question)
        else:
            self.tap(self.page.locator(".deck button").first)

    def _answer(self, action):
        if not self.question_open:
            self._log_any_question()
        elif not self.page.locator("#choices .answers").count():
            self._stand_in(action)
        self.question_open = False
        self.press(ANSWERS[action["answer"]])

    def _log_any_question(self):
        """For a record's answer to a spoken question. Whoever enters the answer is its scribe."""
        self._ask({"object": self.subject["object"]})
        self._arrives()
        self.taps = 0

    def _pick(self, action):
        self.open(action["object"])
        if self.page.get_by_label("Then curse again").count():
            self.page.get_by_label("Then curse again").set_checked(action.get("again", False))

    def _letter(self, action):
        position = action["position"]
        self._pick(action)
        if position not in NEAR and self.page.locator("#far-slots").get_attribute("open") is None:
            self.page.locator("#far-slots summary").tap()
        names = {-1: "the last letter", -2: "letter 2 from the end"}
        self.press(names.get(position, f"letter {position}"))

    def _guess(self, action):
        self._pick(action)
        self.page.get_by_label("Your guess").fill(action["text"])
        self.press("Guess")

    def _verdict(self, action):
        self.press("Right" if action["correct"] else "Wrong")

    def _skip(self, action):
        self.tap(self.scope.get_by_role("button", name="got a NO"))

    def _pass(self, action):
        self.tap(self.scope.get_by_role("button", name=re.compile("^(Done|No letter|.* is done)$")))

    def _curse(self, action):
        self.press("Curse")

    def _withdraw(self, action):
        self.press("Withdraw")


def final_hats(page):
    rows = page.locator("#reckoning > li").all()
    return {row.locator(".name").inner_text(): int(row.locator(".figure").inner_text()) for row in rows}


def hats_in(summary):
    return {player["name"]: player["hat"] for player in summary["players"]}
