"""How often one address may try a table code, or open a table."""

from ipaddress import ip_address

from flask import request

from companion.web.refusals import TooManyTables, TooManyWrongCodes
from companion.web.services import services

WRONG_CODES = 60
NEW_TABLES = 300


def count_wrong_code() -> None:
    if services().rates.count(("wrong codes", _visitor()), add=1) > WRONG_CODES:
        raise TooManyWrongCodes(field="code")


def check_not_guessing(*, known: bool) -> None:
    """After too many wrong codes, right ones are refused too, or guessing could simply go on."""
    if not known and services().rates.count(("wrong codes", _visitor())) >= WRONG_CODES:
        raise TooManyWrongCodes(field="code")


def count_new_table() -> None:
    if services().rates.count(("new tables", _visitor()), add=1) > NEW_TABLES:
        raise TooManyTables()


def _visitor() -> object:
    """On the internet, one visitor has a whole /64 of IPv6 addresses."""
    try:
        address = ip_address(request.remote_addr or "")
    except ValueError:
        return None
    is_prefixed = address.version == 6 and address.is_global and not address.ipv4_mapped
    return int(address) >> 64 if is_prefixed else address
