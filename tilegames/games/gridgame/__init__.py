"""Grid Game: a race for land, with pieces that move much as in draughts, but without turns."""
