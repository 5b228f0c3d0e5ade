"""One player's sitting: starting, saving and scoring games. Nothing here draws."""
