"""A host and players at one table, through the JSON routes of any server."""

import io
import re

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from tests.support.records import CAST, without_seat

WORDS = {
    3: [["lighthouse", "snail", "violin"], ["Straße", "kite", "walrus"], ["anchor", "Brezel", "tulip"]],
    4: [["lighthouse", "snail"], ["Straße", "kite"], ["anchor", "Brezel"], ["sofa", "T-shirt"]],
}
WORDS[5] = [*WORDS[4], ["walrus", "tulip"]]
WORDS[6] = [*WORDS[5], ["violin", "teapot"]]


def ok(reply):
    assert reply.status in (200, 201), reply.text
    return reply.json


class Party:
    def __init__(
        self, new_device, game="barbarossa", players=4, settings=None, names=CAST, start=True, sharing=None
    ):
        """`sharing` gives, for a seat without a phone, the earlier seat whose device it uses."""
        self.new_device = new_device
        self.host = new_device()
        self.code = ok(self.host.post("/tables", {"game": game, "settings": settings or {}}))["code"]
        self.path = f"/t/{self.code}"
        self.phones = [new_device() for _ in range(players)]
        for seat, lender in (sharing or {}).items():
            self.phones[seat] = self.phones[lender]
        for phone, name in zip(self.phones, names, strict=False):
            ok(phone.post(f"{self.path}/join", {"name": name, "another": True}))
        if start:
            ok(self.host.post(f"{self.path}/start"))

    def send(self, seat, type, **fields):
        return self.phones[seat].post(f"{self.path}/actions", {"type": type, **self._as(seat), **fields})

    def do(self, seat, type, **fields):
        return ok(self.send(seat, type, **fields))

    def play(self, actions):
        for action in actions:
            self.do(action["seat"], **without_seat(action))
        return self

    def do_first(self, attempts):
        """The first of these (seat, type, fields) that the table accepts, if any."""
        return next((each for each in attempts if self.send(*each[:2], **each[2]).status == 200), None)

    def seal(self, words=None):
        """Ada seals last, so she begins."""
        for seat in reversed(range(len(self.phones))):
            self.do(seat, "seal", words=(words or WORDS[len(self.phones)])[seat])
        return self

    def upload(self, seat, piece, picture):
        boundary, form = encode_multipart({"photo": FileStorage(io.BytesIO(picture), "a.jpg")})
        headers = {"Content-Type": f"multipart/form-data; boundary={boundary}", "Accept": "application/json"}
        return ok(self.phones[seat].request("POST", f"{self.path}/photos/{piece}", form, **headers))

    def sculpt(self, seat, piece, pieces):
        return self.phones[seat].post(f"{self.path}/figures/{piece}", {"pieces": list(pieces)})

    def answer_request(self, seat, approve=True):
        number = self.view(seat)["requests"][-1]["request"]
        decision = {"request": number, "approve": approve, **self._as(seat)}
        return self.phones[seat].post(f"{self.path}/requests", decision)

    def _as(self, seat):
        return {"seat": seat} if self.phones.count(self.phones[seat]) > 1 else {}

    def ask_for(self, phone, name):
        """Claims a seat. The result answers that request from any device."""
        number = ok(phone.post(f"{self.path}/claim", {"name": name}))["requests"][-1]["request"]
        return lambda who, approve=True: who.post(
            f"{self.path}/requests", {"request": number, "approve": approve}
        )

    def seats_of(self, phone):
        return ok(phone.get(self.path))["yours"]

    def arrive(self, *phones):
        """As a page reports in."""
        for phone in phones:
            assert phone.post(f"{self.path}/here").status == 204

    def agree(self, seat, type, **fields):
        """Ask for an undo or a correction, and have the next player say yes."""
        self.do(seat, type, **fields)
        return ok(self.answer_request((seat + 1) % len(self.phones)))

    def finish(self):
        self.agree(0, "end")
        self.do(0, "reveal")
        self.do(0, "uncover", all=True)
        return self

    def view(self, seat=None):
        return ok((self.host if seat is None else self.phones[seat]).get(self.path))

    @property
    def state(self):
        return self.view()["state"]

    def page(self, seat=None, path=""):
        reply = (self.host if seat is None else self.phones[seat]).get(self.path + path, accept="text/html")
        assert reply.status == 200, text_of(reply.text)
        return reply.text


def barbacan_from_example(new_device, record, count=None, **settings):
    """The server draws who begins, so the example's seats are turned round to fit."""
    party = Party(new_device, "barbacan", len(record["players"]), settings)
    turn = party.state["turn"] - record["actions"][0]["first"]
    return party.play(
        {**action, "seat": (action["seat"] + turn) % len(party.phones)}
        for action in record["actions"][1:count]
    )


def text_of(html):
    return " ".join(re.sub(r"<[^>]+>", " ", re.sub(r"</?(bdi|span|b|i)\b[^>]*>", "", html)).split())
