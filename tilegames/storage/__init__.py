"""Saves, scores and settings on disk. Private; the formats are in docs/stored-data.md."""
