"""The tables in memory, and the pages that are watching them."""
