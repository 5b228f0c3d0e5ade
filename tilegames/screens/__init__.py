"""Everything that a player sees around the games, on any terminal."""
