"""A tab as the tests see it: its sections' digests, kept up to date from pushes."""

import re
from html.parser import HTMLParser


def sections_in(html):
    """Each section's digest by its name."""
    return dict(re.findall(r'id="([^"]+)" data-digest="(\w+)"', html))


def roots_in(html):
    """The names of the sections that an update replaces."""
    return re.findall(r'hx-swap-oob="outerMorph" id="([^"]+)"', html)


def next_push(stream):
    """The label and the HTML of a stream's next event that is no heartbeat."""
    event = next(each for each in stream.response if each.startswith(b"event: view")).decode()
    return re.fullmatch(r"event: view\nid: (.*)\ndata: (.*)\n\n", event).groups()


def ids_in(html):
    found = []

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            found.extend(value for name, value in attributes if name == "id")

    Reader().feed(html)
    return found
