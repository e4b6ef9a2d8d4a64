"""The floor: a bare Flask route on the same server, which commits one row and pushes 4 KB to five streams."""

import queue
import sqlite3
import sys
import threading
from pathlib import Path

from flask import Flask, Response

from companion.hosting import server

FRAGMENT = "x" * 4096


def main(arguments):
    folder, port = (arguments[arguments.index(flag) + 1] for flag in ("--data-dir", "--port"))
    database = sqlite3.connect(Path(folder) / "floor.sqlite", check_same_thread=False)
    database.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE row (text)")
    app, streams = Flask(__name__), []

    @app.get("/")
    def ready():
        return ""

    @app.post("/act")
    def act():
        with database:
            number = database.execute("INSERT INTO row VALUES ('roll')").lastrowid
        for stream in streams:
            stream.put(number)
        return ""

    @app.get("/events")
    def events():
        streams.append(stream := queue.SimpleQueue())
        stream.put(0)
        pushes = (f"event: view\nid: {n}\ndata: {FRAGMENT}\n\n" for n in iter(stream.get, None))
        return Response(pushes, mimetype="text/event-stream")

    server.run(
        server.listen(app, "127.0.0.1", int(port)),
        threading.Event(),
        when_ready=lambda: None,
        before_stop=lambda: None,
    )


if __name__ == "__main__":
    main(sys.argv)
