"""Plays a record's actions in browsers, by taps on what a player can see, and counts the taps."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.server import wait_until

COLOURS = ("Red", "Green", "Blue", "Yellow")
ANSWERS = {"yes": "YES", "no": "NO", "possibly": "POSSIBLY", "unknown": "I DON’T KNOW"}
# From the table in the design's screens. Typing, and the optional wording and "again", are not counted.
MOST_TAPS = {"spend": 2, "letter": 2, "guess": 2}


def scan(page):
    picture = Image.open(io.BytesIO(page.locator("img.qr").screenshot()))
    return zxingcpp.read_barcode(picture).text


def sit_down(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Sit down").tap()
    expect(page.locator("#seats")).to_contain_text("on this device")


def version(page):
    return int(page.locator("#live").get_attribute("data-version"))


def reaches(page, wanted):
    page.wait_for_selector(f'#live[data-version="{wanted}"]', state="attached")


def until(page, condition):
    """Playwright calls a page's handlers only while it is asked something."""
    return wait_until(lambda: page.evaluate("0") or condition())


class Fingers:
    def __init__(self, pages, objects_each):
        self.pages, self.objects_each = pages, objects_each
        self.version = version(pages[0])

    def do(self, action, by=None):
        """`by` enters an open move for another player."""
        self.page = self.pages[action["seat"] if by is None else by]
        reaches(self.page, self.version)
        self.taps = 0
        if by is not None:
            self._unfold(self.page.locator("#entering details[id^=for-]"))
        getattr(self, f"_{action['type']}")(action)
        assert 1 <= self.taps <= MOST_TAPS.get(action["type"], 1), action
        self.version += 1
        reaches(self.page, self.version)

    def tap(self, locator):
        self.taps += 1
        locator.tap()

    def press(self, name):
        self.tap(self.page.get_by_role("button", name=name, exact=True))

    def _unfold(self, details):
        if details.get_attribute("open") is None:
            details.locator("summary").first.tap()

    def _label(self, action):
        owner, index = divmod(action["object"] - 1, self.objects_each)
        return f"{COLOURS[owner]} {index + 1}"

    def _seal(self, action):
        if self.page.locator("#reseal").count():
            self._unfold(self.page.locator("#reseal"))
        for field, word in zip(self.page.locator("#seal .masked").all(), action["words"], strict=True):
            field.fill(word)
        self.press("Seal my words")

    def _roll(self, action):
        self.press(f"Die shows {action['value']}" if "value" in action else "Roll")

    def _spend(self, action):
        self.tap(self.page.get_by_text("Spend Elfstones", exact=True))
        self.tap(self.page.get_by_role("button", name=f"−{action['steps']} ").first)

    def _ask(self, action):
        if "text" in action and self.page.locator("#wording").count():
            self._unfold(self.page.locator("#wording"))
            self.page.get_by_label("The question").fill(action["text"])
        self.press(self._label(action))

    def _pick(self, action):
        if self.page.get_by_label("Then curse again").count():
            self.page.get_by_label("Then curse again").set_checked(action.get("again", False))
        self.tap(self.page.locator("#dock").get_by_role("radio", name=self._label(action)))

    def _letter(self, action):
        position = action["position"]
        self._pick(action)
        names = {-1: "the last letter", -2: "letter 2 from the end"}
        self.press(names.get(position, f"letter {position}"))

    def _guess(self, action):
        self._pick(action)
        self.page.get_by_label("Your guess").fill(action["text"])
        self.press("Guess")

    def _answer(self, action):
        self.press(ANSWERS[action["answer"]])

    def _verdict(self, action):
        self.press("Right" if action["correct"] else "Wrong")

    def _skip(self, action):
        self.press("Got a NO")

    def _pass(self, action):
        self.press("Done")

    def _curse(self, action):
        self.press("Curse")

    def _withdraw(self, action):
        self.press("Withdraw")


def final_hats(page):
    rows = page.locator("#reckoning > li").all()
    return {row.locator(".name").inner_text(): int(row.locator(".figure").inner_text()) for row in rows}


def hats_in(summary):
    return {player["name"]: player["hat"] for player in summary["players"]}
