"""Writing a reply: as HTML, as an update for a live page, or as JSON."""
