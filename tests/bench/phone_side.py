"""What a phone takes, in Chromium: each function yields rows as in server_side."""

import time
from contextlib import closing, contextmanager
from statistics import median

from playwright.sync_api import sync_playwright

from tests.bench.server_side import serving
from tests.support.chromium import PHONE, launch, open_page
from tests.support.faults import Relay, frozen
from tests.support.fingers import Fingers, reaches
from tests.support.party import Party, barbacan_from_example
from tests.support.records import ADA, BEN, example
from tests.support.server import HOST_NAME

# From the finger leaving the glass to the frame after the one that shows the new version.
STOPWATCH = """() => {
  window.laps = [];
  let tapped;
  addEventListener("pointerup", (event) => (tapped = event.timeStamp), true);
  new MutationObserver(() => {
    const since = tapped;
    tapped = null;
    if (since) requestAnimationFrame(() => setTimeout(() => laps.push(performance.now() - since)));
  }).observe(document.getElementById("live"), {subtree: true, attributeFilter: ["data-version"]});
}"""


@contextmanager
def chromium():
    with serving() as server, sync_playwright() as playwright:
        yield server, launch(playwright)


def first_load():
    with chromium() as (server, browser):
        parties = {
            "Barbarossa": Party(server.device).play(example("barbarossa-13-arrows")["actions"][:100]),
            "Barbacan": barbacan_from_example(server.device, example("barbacan-two-winners"), 60),
        }
        for name, party in parties.items():
            with closing(Relay(server.port)) as relay:
                page = open_page(browser, "about:blank", party.phones[party.state["turn"]], **PHONE)
                requests = []
                page.on("request", lambda request, seen=requests: seen.append(request))
                page.goto(f"http://{HOST_NAME}:{relay.port}{party.path}")
                page.wait_for_timeout(1000)
                total = relay.received / 1000
                scripts = [each.sizes() for each in requests if each.resource_type == "script"]
                script = (
                    sum(each["responseBodySize"] + each["responseHeadersSize"] for each in scripts) / 1000
                )
                foreign = sum(f"//{HOST_NAME}:" not in each.url for each in requests)
                page.context.close()
            figure = f"{total:.1f} KB, JavaScript {script:.1f} KB, {foreign} to other hosts"
            yield (
                f"first load, {name}",
                figure,
                "≤ 60 KB, ≤ 20 KB, 0",
                total <= 60 and script <= 20 and not foreign,
            )


def tap_to_paint():
    with chromium() as (server, browser):
        actions = example("barbarossa-13-arrows")["actions"]
        party = Party(server.device).play(actions[:15])
        page = open_page(browser, server.url + party.path, party.phones[ADA], **PHONE)
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.evaluate(STOPWATCH)
        fingers = Fingers([page], objects_each=2)
        for action in actions[15:]:
            if action["seat"] == ADA:
                page.wait_for_timeout(700)
                fingers.do(action)
                page.wait_for_timeout(300)
            else:
                fingers.version = party.play([action]).view()["version"]
        laps = page.evaluate("laps")
    figure = f"median {median(laps):.0f} ms of {len(laps)}"
    yield "tap to new view painted, 4x CPU slowdown", figure, "≤ 100 ms", median(laps) <= 100


def waking():
    laps = []
    with chromium() as (server, browser), closing(Relay(server.port)) as relay:
        party = Party(server.device).seal()
        page = open_page(browser, f"http://{HOST_NAME}:{relay.port}{party.path}", party.phones[ADA], **PHONE)
        for _ in range(5):
            page.wait_for_timeout(500)
            with frozen(page):
                relay.swallow_streams()
                version = party.do(BEN, "seal", words=["a", "b"])["version"]
                time.sleep(2)
            woke = time.perf_counter()
            reaches(page, version)
            laps.append(time.perf_counter() - woke)
    yield "waking with a dead stream, worst of 5", f"{max(laps):.2f} s", "≤ 2 s", max(laps) <= 2
