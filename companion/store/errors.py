"""What stops the program from starting, saving a backup or restoring one."""


class CannotProceed(Exception):
    """The message is a sentence for the host."""


class AlreadyRunning(CannotProceed):
    """Another server has the data folder."""
