"""Saving tables, and reading them back."""
