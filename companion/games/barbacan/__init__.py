"""Barbacan: a race into a ringed fortress."""
