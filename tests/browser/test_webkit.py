"""Safari's engine, through WebKitGTK."""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from companion.web.incoming.identity import DEVICE_COOKIE
from tests.support.party import WORDS, Party, ok
from tests.support.records import ADA, BEN, CLEO


@pytest.fixture
def webkit(missing):
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        missing("Install WebKit's driver and Xvfb: `apt install webkit2gtk-driver xvfb`.")
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True
    ) as xvfb:
        try:
            display = {
                "DISPLAY": f":{xvfb.stdout.readline().strip()}",
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            }
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=os.environ | display)
            with webdriver.WebKitGTK(service=service) as driver:
                driver.set_window_size(420, 950)
                yield driver
        finally:
            xvfb.terminate()


@pytest.mark.slow
def test_join_seal_ask_guess_and_a_live_update(webkit, server):
    wait = WebDriverWait(webkit, 20, poll_frequency=0.1, ignored_exceptions=[WebDriverException])

    def find(selector):
        return wait.until(lambda _: webkit.find_element(By.CSS_SELECTOR, selector))

    def click(selector):
        find(selector)
        webkit.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0]))")
        wait.until(lambda _: not webkit.find_elements(By.CSS_SELECTOR, "[aria-disabled], [aria-busy]"))
        wait.until(lambda _: webkit.find_element(By.CSS_SELECTOR, selector).click() or True)

    def shows(text):
        return wait.until(lambda _: text in " ".join(find("#main").get_attribute("textContent").split()))

    party = Party(server.device, players=2, start=False)
    webkit.get(f"http://127.0.0.1:{server.port}{party.path}")
    find("html.js")
    find("#join-name").send_keys("Cleo")
    click("#welcome button")
    shows("on this device")
    ok(party.host.post(f"{party.path}/start"))
    for index, word in enumerate(WORDS[3][CLEO]):
        find(f'[id="seal-words.{index}"]').send_keys(word)
    for seat in (ADA, BEN):
        party.do(seat, "seal", words=WORDS[3][seat])
    shows("Ben has sealed")
    click("#seal button")
    click('[aria-label="Questions, 6 Elfstones"]')
    click("#object-5")
    click('.deck [value$="question=animal"]')
    shows("Waiting for Ben’s answer")
    party.do(BEN, "answer", answer="no")
    shows("One guess, or ask on")
    find("#guess5-text").send_keys("Kite")
    click("#attempts .primary")
    assert shows("Cleo +5, first arrow in Ben 2")
    assert party.state["objects"][4]["arrows"] == [CLEO]


def test_the_pad(webkit, server):
    wait = WebDriverWait(webkit, 20, poll_frequency=0.1, ignored_exceptions=[WebDriverException])
    party = Party(server.device, players=2, settings={"materials": "phones"}, start=False)
    webkit.get(f"http://127.0.0.1:{server.port}{party.path}")
    webkit.add_cookie({"name": DEVICE_COOKIE, "value": party.phones[ADA].token})
    ok(party.host.post(f"{party.path}/seats", {"change": "computer"}))
    ok(party.host.post(f"{party.path}/start"))
    webkit.refresh()
    wait.until(lambda _: webkit.find_element(By.CSS_SELECTOR, ".js .sculpt").click() or True)
    plate = wait.until(lambda _: webkit.find_element(By.CSS_SELECTOR, "#plate.ready"))
    hand = ActionChains(webkit, duration=20).move_to_element_with_offset(plate, -100, -100).click()
    hand.move_to_element(plate).click_and_hold()
    for step in ((80, 0), (0, 80), (-80, 0), (0, -75)):
        hand.move_by_offset(*step)
    hand.release().move_to_element_with_offset(plate, 40, 40).click().perform()  # which fills the ring
    alpha_at = "return plate.getContext('2d').getImageData(arguments[0], arguments[0], 1, 1).data[3]"
    ball = 360 - round(100 * 720 / plate.size["width"])
    assert [webkit.execute_script(alpha_at, each) for each in (ball, 420, 700)] == [255, 255, 0]
    wait.until(lambda _: party.host.get(f"{party.path}/photos/1/figure.svg").text.count("<defs>") == 2)
    webkit.find_element(By.CSS_SELECTOR, ".pad-head .primary").click()
    wait.until(lambda _: webkit.find_element(By.CSS_SELECTOR, "#making-1 img").get_property("naturalWidth"))
