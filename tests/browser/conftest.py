import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.chromium import HOW_TO_GET_ONE, PHONE, find_chromium, launch, open_page
from tests.support.server import Server

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser(missing):
    if not find_chromium():
        missing(HOW_TO_GET_ONE)
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Opens pages, as phones unless told otherwise. A script error, a breach of the CSP or a crash fails."""
    complaints, logged_before = [], len(server.output())

    def open_one(path, device=None, kind=PHONE, **options):
        page = open_page(browser, "about:blank", device, **{"reduced_motion": "reduce", **kind, **options})
        page.on("pageerror", lambda error: complaints.append(error.stack))
        page.on("console", lambda line: "Content Security" in line.text and complaints.append(line.text))
        page.goto(server.url + path if path.startswith("/") else path)
        return page

    yield open_one
    for context in browser.contexts:
        context.close()
    assert complaints == []
    assert '  File "' not in server.output()[logged_before:]
