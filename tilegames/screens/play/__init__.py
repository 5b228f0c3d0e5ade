"""A game on the screen: played, paused, finished, replayed or shown. Private."""
