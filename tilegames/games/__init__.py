"""One package a game, and the catalog that finds them. Private."""
