"""The optional hooks of a game, in groups. `Game` inherits them all."""
