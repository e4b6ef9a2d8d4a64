"""How often one address may try a table code, or open a table."""

from flask import request
from limits import RateLimitItemPerMinute

from companion.web.refusals import TooManyTables, TooManyWrongCodes
from companion.web.services import services

WRONG_CODES = RateLimitItemPerMinute(60, namespace="wrong codes")
NEW_TABLES = RateLimitItemPerMinute(300, namespace="new tables")


def count_wrong_code() -> None:
    if not services().rates.hit(WRONG_CODES, request.remote_addr or ""):
        raise TooManyWrongCodes(field="code")


def check_not_guessing(*, known: bool) -> None:
    """After too many wrong codes, right ones are refused too, or guessing could simply go on."""
    if not known and not services().rates.test(WRONG_CODES, request.remote_addr or ""):
        raise TooManyWrongCodes(field="code")


def count_new_table() -> None:
    if not services().rates.hit(NEW_TABLES, request.remote_addr or ""):
        raise TooManyTables()
