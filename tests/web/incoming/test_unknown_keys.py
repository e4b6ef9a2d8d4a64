"""A key that a route does not know is named, and nothing happens."""

import re

import pytest

from companion.web.services import Laptop
from tests.support.local import Local
from tests.support.party import Party, ok
from tests.support.records import ADA


@pytest.mark.parametrize("as_form", [False, True])
def test_every_route_names_a_key_that_it_does_not_know(make_app, tmp_path, as_form):
    app = make_app(laptop=Laptop(tmp_path, lambda: None))
    party = Party(lambda: Local(app), start=False)
    ok(party.host.post(f"{party.path}/seats", {"change": "add", "name": "Rita"}))
    invite = re.search(r"/seat/([\w-]+)", party.page(None, "/panel/invite?n=4"))[1]
    ok(party.host.post(f"{party.path}/start"))
    phone, before = party.phones[ADA].as_owner(), party.view(ADA)
    rules = [each.rule for each in app.url_map.iter_rules() if "POST" in each.methods]
    assert len(rules) > 25
    for rule in rules:
        path = re.sub("<int:\\w+>", "1", rule.replace("<code>", party.code).replace("<invite>", invite))
        body = {"PIN": "5678"} | ({"type": "curse"} if path.endswith("/actions") else {})
        reply = (
            phone.request("POST", path, body, Accept="application/json")
            if as_form
            else phone.post(path, body)
        )
        assert (reply.refusal, reply.json["error"]["message"][:4]) == ((400, "field_unknown"), "PIN:"), rule
    assert party.view(ADA) == before


def test_a_field_is_named_as_the_caller_spelled_it(party):
    for fields, named in (({"id": ""}, "id"), ({"for": "x"}, "for"), ({"words": ["a", 1]}, "words.1")):
        reply = party.send(ADA, "seal", **{"words": ["a", "b"]} | fields)
        assert reply.json["error"]["message"].partition(":")[0] == named
