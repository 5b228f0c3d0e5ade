"""Runs programs that users write to play a game or steer its robots. See docs/bots.md."""
