"""Pages, JSON and the live stream."""
