"""Guests: people without a seat, who keep a sealed guess for each piece. They change nothing in the game."""

from collections.abc import Iterable, Mapping, Set
from typing import NamedTuple

from companion.games.protocol import GuestGuess, Riddle
from companion.games.refusals import Forbidden, Illegal, Missing
from companion.games.text import name_key, visible_name
from companion.tables.seating.lobby import check_name_is_free, check_room_for_a_guest
from companion.tables.table import Caller, Guest, Request, Table

GUESS_LIMIT = 40


class GuestScore(NamedTuple):
    name: str
    points: int | None = None  # None until the game is public
    hits: tuple[tuple[int, int], ...] = ()  # each piece that was guessed, with its points


def join(table: Table, device: str, name: str) -> Table:
    if table.guest_on(device):
        return table
    check_may_join(table, device)
    if table.timeline and table.timeline.status.public:
        raise Illegal("game_over")
    name = visible_name(name)
    check_name_is_free(table, name)
    if any(name_key(each.name) == name_key(name) for each in table.removed_guests):
        raise Forbidden("guest_removed")
    check_room_for_a_guest(table)
    return table.revised(guests=(*table.guests, Guest(name, device)))


def check_may_join(table: Table, device: str) -> None:
    if table.seats_of(device):
        raise Illegal("has_a_seat")
    if any(each.device == device for each in table.removed_guests):
        raise Forbidden("guest_removed")


def may_approve(table: Table, wanted: Request, caller: Caller, present: Set[str]) -> bool:
    """It takes the yes of the guest's old phone or, while that is offline, of the host or two players."""
    guest = table.guest_named(wanted.wanted_name or "")
    if guest is None or caller.device == wanted.device:
        return False
    return caller.device == guest.device or (
        table.knows(caller) and guest.device not in present and caller.device not in wanted.approvals
    )


def may_refuse(table: Table, wanted: Request, caller: Caller) -> bool:
    return table.knows(caller) or table.guest_on(caller.device) == table.guest_named(wanted.wanted_name or "")


def approve(table: Table, wanted: Request, caller: Caller, present: Set[str]) -> Table:
    guest = table.guest_named(wanted.wanted_name or "")
    if guest is None or not may_approve(table, wanted, caller, present):
        raise Forbidden("not_yours_to_approve")
    check_may_join(table, wanted.device)
    if not (wanted.approvals or caller.device == guest.device or table.hosted_by(caller)):
        return table.with_request_as(wanted, wanted._replace(approvals=(caller.device,)))
    table = table.without_guest(wanted.device).without_requests(lambda each: each.action == wanted.action)
    # A phone that has seen a word must not hand its guess on to one that has not.
    moved = guest._replace(device=wanted.device, guesses=_fair(table, guest))
    return table.revised(guests=tuple(moved if each is guest else each for each in table.guests))


def _knows_the_word(table: Table, device: str, riddle: Riddle) -> bool:
    return device in table.seats[riddle.owner].earlier_devices


def _fair(table: Table, guest: Guest) -> tuple[GuestGuess, ...]:
    return tuple(
        each for each in guest.guesses if not _knows_the_word(table, guest.device, table.riddles[each.piece])
    )


def guess(table: Table, device: str, piece: int, text: str, language: str) -> Table:
    guest = table.guest_on(device)
    if guest is None:
        raise Forbidden("not_a_guest")
    timeline = table.playing
    if piece not in table.riddles:
        raise Missing("no_page")
    if timeline.status.over:
        raise Illegal("game_over")
    riddle = table.riddles[piece]
    if _knows_the_word(table, device, riddle):
        raise Illegal("word_was_yours")
    new = GuestGuess(piece, text, len(timeline.entries), language, riddle.times_solved)
    for earlier in guest.guesses:
        # Sending it again must not cost points. "Masse" and "Maße" fold alike, and are two words.
        if (earlier.piece, name_key(earlier.text), earlier.text.lower().count("ß")) == (
            piece,
            name_key(text),
            text.lower().count("ß"),
        ):
            new = earlier._replace(text=text)
    if new in guest.guesses:
        return table
    changed = guest._replace(guesses=(*(each for each in guest.guesses if each.piece != piece), new))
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


def _judged(table: Table) -> tuple[GuestScore, ...]:
    riddles = table.riddles

    def score(guest: Guest) -> GuestScore:
        points = {each.piece: riddles[each.piece].guest_points(each) for each in _fair(table, guest)}
        return GuestScore(guest.name, sum(points.values()), tuple(each for each in points.items() if each[1]))

    return tuple(map(score, table.guests))
