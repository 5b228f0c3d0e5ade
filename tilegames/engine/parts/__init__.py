"""What a game may add to its core. It has a part if it implements the first method in it."""
