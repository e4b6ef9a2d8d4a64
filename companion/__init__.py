"""A referee companion for a real game table."""
