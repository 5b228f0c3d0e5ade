"""A match in live play: its seats, where it lives, and the lobby. Private."""
