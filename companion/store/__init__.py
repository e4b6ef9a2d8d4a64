"""The SQLite database: its models and migrations."""
