"""Whether one person has brought a game to its end without the others, who then have a say in the reveal."""

from collections import Counter

from companion.tables.actions import NewName, NewPhone
from companion.tables.table import Table


def has_played_alone(table: Table, device: str) -> bool:
    """Whether this device has moved for others, or put them out, since another person last did anything."""
    own, moves = set(table.unlocked_seats(device)), Counter[tuple[int | None, str]]()
    others = {number for number, seat in enumerate(table.seats) if seat.device and number not in own}
    for entry in reversed(table.playing.entries) if others else ():
        action, maker = entry.action, entry.maker
        if maker == "referee" or isinstance(action, NewPhone | NewName):
            continue
        if maker == "host" or maker in others or entry.approved_by in others:
            return False
        if maker not in own:  # a computer, or a lot
            continue
        if entry.seat in others or (action.keeps_moving and action.correction):
            return True
        # Without turns, one's own dragons can carry another's hat to the star.
        moves[entry.seat, action.type] += action.in_the_open and not table.playing.status.keeps_turns
        if moves[entry.seat, action.type] > 1:
            return True
    return False
