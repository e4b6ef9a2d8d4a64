"""The errors of starting up."""


class CannotStart(Exception):
    """The message is a sentence for the host."""


class AlreadyRunning(CannotStart):
    """Another server has the data folder."""
