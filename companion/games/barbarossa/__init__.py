"""Barbarossa: sculpt riddles, ask, curse and guess."""
