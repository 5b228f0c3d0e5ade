"""Saves, scores and settings on disk. docs/stored-data.md describes the formats."""
