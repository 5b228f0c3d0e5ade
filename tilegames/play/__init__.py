"""Runs a match in live play: its players, its bots, and the `Host` that applies their moves."""
