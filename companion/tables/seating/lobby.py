"""Before the game: seats, their own QR codes, settings, and the start."""

import secrets
from dataclasses import replace
from typing import Any

from companion.games.computers import Level
from companion.games.entries import Entry
from companion.games.parsing import Model
from companion.games.protocol import Game
from companion.games.refusals import Forbidden, Illegal, Malformed, Missing
from companion.games.text import name_key, visible_name
from companion.tables.actions import NewName, TakeSeat
from companion.tables.play.gate import with_referee
from companion.tables.table import COLOURS, Caller, Colour, Seat, Table, World
from companion.tables.timeline import Timeline

MOST_GUESTS = 30
REMOVED_KEPT = 20
RECENT_WORDS_KEPT = 72
COMPUTER_NAMES = ("Merlin", "Morgana", "Oberon", "Titania", "Puck", "Circe", "Alberich")


def join(table: Table, device: str, name: str, *, another: bool) -> Table:
    if table.seats_of(device) and not another:
        return table
    covered, is_the_host = bool(table.seats_of(device)), device == table.host and not another
    table = _add(
        table.without_guest(device), name, device=device, covered=covered, carries_hosting=is_the_host
    )
    return replace(table, removed=tuple(each for each in table.removed if each != device))


def reserve(table: Table, caller: Caller, name: str) -> Table:
    table.check_host(caller)
    return _add(table, name, device=None, invite=secrets.token_urlsafe(12))


def add_computer(table: Table, caller: Caller, name: str | None, level: Level, language: str) -> Table:
    table.check_host(caller)
    if table.game.practice is None:
        raise Illegal("no_computers")
    name = name or next((each for each in COMPUTER_NAMES if _is_free(table, each)), COMPUTER_NAMES[0])
    return _add(table, name, device=None, level=level, language=language)


def _add(table: Table, name: str, **fields: Any) -> Table:
    name = visible_name(name)
    _check_lobby(table)
    check_name_is_free(table, name, for_oneself=fields["device"] is not None)
    if len(table.seats) >= table.game.player_counts[-1]:
        raise Illegal("table_full")
    colour = min(set(range(len(COLOURS))).difference(table.colours))
    return table.revised(seats=(*table.seats, Seat(name, colour=colour, **fields)))


def _is_free(table: Table, name: str) -> bool:
    return table.seat_named(name) is None and table.guest_named(name) is None


def check_name_is_free(table: Table, name: str, *, for_oneself: bool = True) -> None:
    number = table.seat_named(name)
    if for_oneself and number is not None and table.seats[number].invite:
        raise Illegal("name_taken", field="name", kept_for=table.names[number])
    if not _is_free(table, name):
        raise Illegal("name_taken", field="name")


def invited_seat(table: Table, invite: str) -> int:
    for number, seat in enumerate(table.seats):
        if seat.invite and secrets.compare_digest(seat.invite.encode(), invite.encode()):
            return number
    raise Missing("invite_spent")


def accept_invite(table: Table, device: str, invite: str) -> Table:
    number = invited_seat(table, invite)
    name, covered = table.names[number], bool(table.seats_of(device))
    table = table.without_guest(device).with_seat(
        number, Seat(name, device, table.colours[number], covered=covered)
    )
    return replace(table, requests=tuple(each for each in table.requests if each.wanted_name != name))


def take(table: Table, caller: Caller, name: str) -> Table:
    """The host's device plays a seat that the host named and nobody has taken, even after the start."""
    table.check_host(caller)
    number = table.seat_named(name)
    if number is None:
        raise Illegal("no_such_seat")
    if number in table.seats_of(caller.device):
        return table
    if number in table.computers:
        raise Forbidden("computers_seat")
    return accept_invite(table, caller.device, table.seats[number].invite or "")


def move_up(table: Table, caller: Caller, name: str) -> Table:
    """One place earlier; the first seat goes round to the last."""
    table.check_host(caller)
    seats = list(table.seats)
    number = _pick(table, caller, name)
    seat = seats.pop(number)
    seats.insert(number - 1 if number else len(seats), seat)
    return table.revised(seats=tuple(seats))


def remove(table: Table, caller: Caller, name: str) -> Table:
    table.check_host(caller)
    return leave(table, caller, name)


def check_room_for_a_guest(table: Table) -> None:
    if len(table.guests) >= MOST_GUESTS:
        raise Illegal("too_many_guests", limit=MOST_GUESTS)


def let_back(table: Table, caller: Caller, name: str) -> Table:
    table.check_host(caller)
    guest = next((each for each in table.removed_guests if name_key(each.name) == name_key(name)), None)
    if guest is None:
        raise Illegal("no_such_seat")
    check_name_is_free(table, guest.name)
    check_room_for_a_guest(table)
    others = tuple(each for each in table.removed_guests if each is not guest)
    return table.revised(
        guests=table.guests + (() if table.seats_of(guest.device) else (guest,)), removed_guests=others
    )


def leave(table: Table, caller: Caller, name: str) -> Table:
    if guest := table.guest_named(name):
        if guest.device != caller.device:
            table.check_host(caller)
            table = replace(table, removed_guests=(*table.removed_guests, guest)[-REMOVED_KEPT:])
        return table.without_guest(guest.device).revised()
    gone = table.seats[_pick(table, caller, name)]
    to_tell = (gone.device,) if gone.device and gone.device != caller.device else ()
    seats = tuple(seat for seat in table.seats if seat is not gone)
    heir = next((seat for seat in seats if seat.device), None)
    # A laptop that sat down by mistake stays the host of its first lobby.
    has_host_left = gone.carries_hosting and not (caller.owner and table.previous is None)
    if heir and heir.device and has_host_left and all(seat.device != table.host for seat in seats):
        seats = tuple(seat._replace(carries_hosting=seat is heir) for seat in seats)
        table = replace(table, host=heir.device)
    return table.revised(
        seats=seats,
        requests=tuple(each for each in table.requests if each.wanted_name != gone.name),
        handovers=tuple(each for each in table.handovers if each.name != gone.name),
        removed=(*table.removed, *to_tell)[-REMOVED_KEPT:],
    )


def rename(table: Table, caller: Caller, name: str, to: str, world: World) -> Table:
    """In the lobby, or in mid-game for a seat that its player has left, which someone else may have taken."""
    number = _pick(table, caller, name, in_game_too=table.seat_named(name) in table.may_be_renamed)
    try:
        old, new = table.names[number], visible_name(to)
    except Malformed as refusal:
        refusal.field = "to"
        raise
    if table.seat_named(new) not in (None, number) or table.guest_named(new):
        raise Illegal("name_taken", field="to")
    table = table.with_seat(number, table.seats[number]._replace(name=new)).revised(
        requests=tuple(
            each._replace(action=TakeSeat(name=new)) if each.wanted_name == old else each
            for each in table.requests
        ),
        handovers=tuple(each._replace(name=new) if each.name == old else each for each in table.handovers),
    )
    if table.timeline is None or old == new:
        return table
    timeline = table.timeline.with_names(table.names)
    entry = Entry(timeline.next_number, None, NewName(player=number, was=old), world.now())
    return replace(table, timeline=timeline.append(entry))


def recolour(table: Table, caller: Caller, name: str, colour: Colour) -> Table:
    number, wanted = _pick(table, caller, name), COLOURS.index(colour)
    for other, seat in enumerate(table.seats):
        if seat.colour == wanted and other != number:
            if len(table.seats) < len(COLOURS) or not table.hosted_by(caller):
                raise Illegal("colour_taken", name=seat.name)
            # With no colour free, nobody could change otherwise.
            table = table.with_seat(other, seat._replace(colour=table.colours[number]))
            break
    return table.with_seat(number, table.seats[number]._replace(colour=wanted))


def _pick(table: Table, caller: Caller, name: str, *, in_game_too: bool = False) -> int:
    """A seat that is the caller's own, or any for the host."""
    number = table.seat_named(name)
    if not table.hosted_by(caller) and number not in table.seats_of(caller.device):
        raise Forbidden("not_your_seat")
    if not in_game_too:
        _check_lobby(table)
    if number is None:
        raise Illegal("no_such_seat")
    return number


def configure(table: Table, caller: Caller, settings: Model) -> Table:
    table.check_host(caller)
    _check_lobby(table)
    table.game.check_settings(settings, table.settings)
    return table.revised(first_settings=settings, settings_by=caller.device)


def switch_game(table: Table, caller: Caller, game: Game[Any, Any], settings: Model) -> Table:
    if not table.knows(caller):
        raise Forbidden("no_seat")
    _check_lobby(table)
    if table.previous is None:
        raise Illegal("not_a_rematch")
    if table.computers and not game.practice:
        raise Illegal("no_computers")
    return table if game is table.game else table.revised(game=game, first_settings=settings)


def may_start(table: Table, caller: Caller, *, host_away: bool) -> bool:
    """Any player may ask for a rematch, and so may start one."""
    is_seated = bool(table.seats_of(caller.device))
    return table.hosted_by(caller) or (is_seated and (host_away or table.previous is not None))


def start(table: Table, caller: Caller, world: World, *, host_away: bool) -> Table:
    if not may_start(table, caller, host_away=host_away):
        raise Forbidden("host_only")
    return table if table.timeline else begin(table, world)


def seated_again(new: Table, old: Table, caller: Caller, *, without_the_absent: bool) -> Table:
    """A rematch's table. Whoever asks for it is there, even if they had left the last game."""
    gone = [old.seats[number] for number in old.away if without_the_absent]
    staying = (seat for seat in old.seats if seat not in gone or seat.device == caller.device)
    seats = tuple(seat._replace(covered=True) if seat.pin else seat for seat in staying)
    host_has_gone = old.seats_of(old.host) and all(seat.device != old.host for seat in seats)
    if host_has_gone:
        own = next((seat for seat in seats if seat.device == caller.device), None)
        seats = tuple(seat._replace(carries_hosting=seat is own) for seat in seats)
    words = (each.word for each in old.riddles.values() if each.word)
    return new.revised(
        seats=seats,
        guests=tuple(each._replace(guesses=()) for each in old.guests),
        host=caller.device if host_has_gone else old.host,
        removed_guests=tuple(each._replace(guesses=()) for each in old.removed_guests),
        settings_by=old.settings_by,
        previous=old.code,
        recent_words=(*words, *old.recent_words)[:RECENT_WORDS_KEPT],
        address=old.address,
        host_has_played=old.host_has_played,
        practice=old.practice,
    )


def begin(table: Table, world: World) -> Table:
    if table.seats and len(table.computers) == len(table.seats):
        raise Illegal("no_person")
    if refusal := table.game.refusal_to_begin(table.settings, len(table.seats), len(table.computers)):
        raise refusal
    timeline = Timeline.begin(table.game, table.names, table.settings, table.game.newest_rules)
    return table.revised(
        timeline=with_referee(timeline, world), failed_requests=(), moved_at=world.steady_now()
    )


def _check_lobby(table: Table) -> None:
    if table.timeline:
        raise Illegal("already_started")
