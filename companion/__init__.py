"""A referee companion for a real game table."""

from companion import released as released
