"""Starts, saves and scores one player's games. Nothing here draws."""
