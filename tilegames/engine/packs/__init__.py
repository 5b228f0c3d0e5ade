"""Ordered sets of boards. The formats and limits are in docs/progress.md."""
