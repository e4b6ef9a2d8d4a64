"""Seats, devices, the log and its one gate: everything that all games share."""
