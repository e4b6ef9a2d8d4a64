"""Chromium, with browsers that stand in for phones."""

import os
import shutil
from pathlib import Path

from companion.web.incoming.identity import DEVICE_COOKIE
from tests.support.server import HOST_NAME

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
TABLE_SCREEN = {"viewport": {"width": 1280, "height": 720}}
HOW_TO_GET_ONE = "Install Chrome or Chromium (`apt install chromium`), or name one in $COMPANION_BROWSER."

# The headless shell comes first, since it opens a page in a fraction of the time.
_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)


def find_chromium():
    on_path = (shutil.which(name) for name in _NAMES)
    installed = (place for place in _PLACES if Path(place).exists())
    return next(filter(None, (os.environ.get("COMPANION_BROWSER"), *on_path, *installed)), None)


def launch(playwright):
    rules = f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP *.{HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND"
    rules += ", EXCLUDE localhost"
    return playwright.chromium.launch(
        executable_path=find_chromium(), args=[rules, "--no-proxy-server", "--disable-gpu", "--disable-quic"]
    )


def open_page(browser, url, device=None, patient=True, **options):
    """A page in a browser of its own. With `device`, it has that JSON client's cookie.

    A `patient` player has always seen the latest change before tapping. So that tests need not wait for
    that, the clock by which the page judges late taps runs far ahead.
    """
    context = browser.new_context(**options)
    context.set_default_timeout(15_000)
    if patient:
        context.add_init_script("{ let now = 0; performance.now = () => (now += 10000); }")
    if device:
        context.add_cookies(
            [{"name": DEVICE_COOKIE, "value": device.token, "domain": HOST_NAME, "path": "/"}]
        )
    page = context.new_page()
    page.goto(url)
    return page
