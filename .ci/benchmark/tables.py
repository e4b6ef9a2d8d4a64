"""Tables in mid-game with four phones and a table screen, and the floor to hold them against."""

import asyncio
import random

from wire import Sender, Stream, until_all_have_it

from tests.support.bots import barbarossa_attempts
from tests.support.party import WORDS, Party
from tests.support.records import Referee

PAUSE = 0.02  # between actions, so that each meets a server at rest


def script(seed, length):
    """A legal game of this length that nobody wins. No two seeds share their views."""
    rng, game = random.Random(seed), Referee("barbarossa", 4, star=99)
    actions = [{"seat": seat, "type": "seal", "words": WORDS[4][seat]} for seat in (3, 2, 1, 0)]
    for action in actions:
        game.do(**action)
    while len(actions) < length:
        attempts = [each for each in barbarossa_attempts(game.state, rng) if each[1] not in ("seal", "tie")]
        rng.shuffle(attempts)
        for seat, type, fields in attempts:
            if type in ("curse", "pass") and rng.random() < 0.8:
                continue
            before = game.timeline
            if game.refusal(seat, type, **fields) is None:
                state = game.do(seat, type, **fields).state
                if state.arrows <= 7 and state.phase != "over":
                    actions.append({"seat": seat, "type": type, **fields})
                    break
                game.timeline = before
    return actions


class Table:
    def __init__(self, server, actions, played):
        names = [f"{name} {random.randrange(1000)}" for name in ("Ada", "Ben", "Cleo", "Dev")]
        self.party = Party(server.device, settings={"star": 99}, names=names).play(actions[:played])
        self.port, self.version = server.port, self.party.view()["version"]
        self.upcoming, self.sender = iter(actions[played:]), Sender(server.port)

    async def connect(self):
        party = self.party
        viewers = [
            *((phone, f"?seat={seat}") for seat, phone in enumerate(party.phones)),
            (party.host, "?screen=1"),
        ]
        self.streams = [
            await Stream().open(self.port, f"{party.path}/events{query}", device.token)
            for device, query in viewers
        ]
        return self

    async def act(self):
        form = {"id": self.version, **next(self.upcoming)}
        token = self.party.phones[form["seat"]].token
        self.version += 1
        path = f"{self.party.path}/actions?seat={form['seat']}&has={self.streams[form['seat']].digests()}"
        return await until_all_have_it(self.sender, self.streams, self.version, path, token, form)

    async def show_signs_of_life(self):
        """Each page does this every four seconds."""
        sender = Sender(self.port)
        await asyncio.sleep(random.uniform(0, 0.8))
        while True:
            for device in (self.party.host, *self.party.phones):
                await sender.post(f"{self.party.path}/here", device.token, {})
                await asyncio.sleep(0.8)

    def close(self):
        for stream in self.streams:
            stream.close()


class Floor:
    async def connect(self, server):
        self.sender, self.version = Sender(server.port), 0
        self.streams = [await Stream().open(server.port, "/events", "") for _ in range(5)]
        return self

    async def act(self):
        self.version += 1
        return await until_all_have_it(self.sender, self.streams, self.version, "/act", "", {})


async def by_turns(actors, count):
    """Each actor's times. They alternate, so that a slow spell of the machine hits all alike."""
    times = [[] for _ in actors]
    for _ in range(count):
        for actor, own in zip(actors, times, strict=True):
            own.append(await actor.act())
            await asyncio.sleep(PAUSE)
    return times


async def once_a_second(tables, seconds):
    async def play(table):
        loop, times = asyncio.get_running_loop(), []
        start = loop.time()
        for second in range(seconds):
            await asyncio.sleep(start + second + random.random() - loop.time())
            times.append(await table.act())
        return times

    pings = [asyncio.create_task(table.show_signs_of_life()) for table in tables]
    times = await asyncio.gather(*map(play, tables))
    for task in pings:
        task.cancel()
    return [each for own in times for each in own]
