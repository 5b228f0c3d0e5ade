"""The rules of the character-cell game, for boards with catwalks."""
