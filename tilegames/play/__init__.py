"""A match in live play: its seats, its bots, and the host that keeps it."""
