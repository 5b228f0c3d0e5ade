"""Grid Game: a cousin of draughts in which nobody waits for a turn."""
