"""The one error of starting up."""


class CannotStart(Exception):
    """The message is a sentence for the host."""
