"""Logs an unexpected exception without its message, which could quote a secret word."""

import logging
import traceback

_log = logging.getLogger(__name__)


def log_crash(error: BaseException) -> None:
    _log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))


def without_message(record: logging.LogRecord) -> bool:
    """A filter for a library's logger, which would print the exception whole."""
    if record.exc_info and record.exc_info[1]:
        log_crash(record.exc_info[1])
        return False
    return True
