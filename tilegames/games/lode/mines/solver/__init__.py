"""Finds a winning script for a board of the 1983 rules."""
