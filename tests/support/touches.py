"""A phone with a real finger, and a clock that moves only when a test says so."""

import time

from companion.web.incoming.tips import COOKIE as TIPS_COOKIE
from tests.support.server import wait_until

SAFARI = {"width": 390, "height": 664}


def touch(page, x, y, radius=12):
    """Unlike a mouse, a touch has a size, and the browser moves it onto what looks tappable nearby."""
    send_touches(page, "Start", finger_at(x, y, radius))
    send_touches(page, "End")


def finger_at(x, y, radius=12, id=0):
    return {"x": x, "y": y, "radiusX": radius, "radiusY": radius, "id": id}


def send_touches(page, phase, *fingers):
    if not hasattr(page, "devtools"):
        page.devtools = page.context.new_cdp_session(page)
    page.devtools.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": fingers})


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class TimedPhone:
    def __init__(self, visit, party, seat, query="", tips=True):
        self.party, self.sent = party, []
        self.page = page = visit("about:blank", party.phones[seat], viewport=SAFARI, patient=False)
        page.context.add_cookies(
            [{"name": TIPS_COOKIE, "value": "on" if tips else "off", "url": party.host.url}]
        )
        page.clock.install()
        page.goto(party.host.url + party.path + query)
        page.locator("html.js").wait_for()
        page.clock.pause_at(time.time() + 5)
        page.on("request", lambda request: request.post_data and self.sent.append(request.post_data))
        self.wait(3)

    def catch_up(self):
        """Until the page has the result of its own tap, and the table's latest change."""
        is_current = """version => !document.querySelector("[aria-busy], .htmx-request")
          && Number(document.getElementById("live").dataset.version) >= version"""

        def tick():
            if self.page.evaluate(is_current, self.party.view()["version"]):
                return True
            return self.page.clock.run_for(1)

        wait_until(tick)

    def wait(self, seconds):
        self.catch_up()
        self.page.clock.run_for(int(seconds * 1000))

    def touch(self, x, y, radius=12):
        touch(self.page, x, y, radius)
        self.page.clock.run_for(1)
        self.catch_up()
