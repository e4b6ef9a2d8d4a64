from companion.web.identity import OWNER_COOKIE
from companion.web.services import services_of
from tests.support.local import Local
from tests.support.party import Party, ok
from tests.support.records import ADA


def test_the_link_marks_a_browser_as_the_owners_and_leaves_no_key_in_its_address(app, device):
    party, browser = Party(device, start=False), device()
    assert browser.post(f"{party.path}/start").refusal == (403, "host_only")  # though it is on loopback
    reply = browser.client.get(f"/owner?key={services_of(app).owner_key}")
    assert (reply.status_code, reply.location) == (303, "/")
    assert party.code in browser.get("/", "text/html").text
    assert ok(browser.post(f"{party.path}/start"))["host"] is True
    assert ok(browser.get(party.path))["details"]["words"] == {}
    assert browser.post(f"{party.path}/delete", {"confirm": True}).status == 200


def test_a_wrong_key_or_another_browsers_mark_makes_no_owner(party, device):
    owner, other = device().as_owner(), device()
    for query in ("", "?key=", "?key=wrong", "?key=ä"):
        assert other.get(f"/owner{query}").refusal == (403, "wrong_owner_key")
    other.client.set_cookie(OWNER_COOKIE, owner.client.get_cookie(OWNER_COOKIE).value)
    assert ok(other.get(party.path))["host"] is False


def test_the_mark_outlasts_a_restart_and_the_key_does_not(party, app, make_app, device):
    owner, restarted = device().as_owner(), make_app()
    mark = owner.client.get_cookie(OWNER_COOKIE).value
    owner.use(restarted)
    owner.client.set_cookie(OWNER_COOKIE, mark)
    assert ok(owner.get(party.path))["host"] is True
    assert Local(restarted).get(f"/owner?key={services_of(app).owner_key}").status == 403


def test_the_owners_qr_code_is_everyones_and_no_page_holds_the_key(party, app, device):
    owner = device().as_owner()
    assert owner.get(f"{party.path}/qr.svg") == party.phones[ADA].get(f"{party.path}/qr.svg")
    for path in ("/", party.path, f"{party.path}/panel/menu"):
        assert services_of(app).owner_key not in owner.get(path, "text/html").text
