"""Pebbles, the least that a game can be: shake the bag, then take one or two. The last pebble wins."""
