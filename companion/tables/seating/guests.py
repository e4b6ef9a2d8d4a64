"""Guests: people without a seat, who keep a sealed guess for each piece. They change nothing in the game."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from companion.games.refusals import Forbidden, Illegal, Missing
from companion.games.text import name_key, visible_name
from companion.tables.seating.lobby import check_name_is_free
from companion.tables.table import Guest, GuestGuess, Table

MOST_GUESTS = 30
GUESS_LIMIT = 40


class GuestScore(NamedTuple):
    name: str
    points: int | None = None  # None until the game is public
    hits: tuple[tuple[int, int], ...] = ()  # each piece that was guessed, with its points


def join(table: Table, device: str, name: str) -> Table:
    if table.guest_on(device):
        return table
    if table.seats_of(device):
        raise Illegal("has_a_seat")
    if table.timeline and table.timeline.status.public:
        raise Illegal("game_over")
    name = visible_name(name)
    check_name_is_free(table, name)
    if len(table.guests) >= MOST_GUESTS:
        raise Illegal("too_many_guests", limit=MOST_GUESTS)
    return table.revised(guests=(*table.guests, Guest(name, device)))


def guess(table: Table, device: str, piece: int, text: str, language: str) -> Table:
    guest = table.guest_on(device)
    if guest is None:
        raise Forbidden("not_a_guest")
    timeline = table.playing
    if piece not in table.riddles:
        raise Missing("no_page")
    if timeline.status.over:
        raise Illegal("game_over")
    if name_key(guesses_of(guest).get(piece, "")) == name_key(text):  # sending it again must not cost points
        return table
    others = (each for each in guest.guesses if each.piece != piece)
    changed = guest._replace(guesses=(*others, GuestGuess(piece, text, len(timeline.entries), language)))
    return table.revised(guests=tuple(changed if each is guest else each for each in table.guests))


def guesses_of(guest: Guest) -> Mapping[int, str]:
    return {each.piece: each.text for each in guest.guesses}


def scores(table: Table) -> tuple[GuestScore, ...]:
    if table.guests and table.timeline and table.timeline.status.public:
        return _judged(table)
    return tuple(GuestScore(each.name) for each in table.guests)


def who_got(scored: Iterable[GuestScore], piece: int) -> tuple[tuple[str, int], ...]:
    """Their names and points, the most first."""
    hits = ((each.name, points) for each in scored for guessed, points in each.hits if guessed == piece)
    return tuple(sorted(hits, key=lambda hit: -hit[1]))


@lru_cache(16)  # every screen of the table asks
def _judged(table: Table) -> tuple[GuestScore, ...]:
    riddles = table.riddles

    def score(guest: Guest) -> GuestScore:
        points = {
            g.piece: riddles[g.piece].guest_points(g.text, g.entries, g.language) for g in guest.guesses
        }
        return GuestScore(guest.name, sum(points.values()), tuple(each for each in points.items() if each[1]))

    return tuple(map(score, table.guests))
