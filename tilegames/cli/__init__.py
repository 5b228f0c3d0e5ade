"""Argument parsing and wiring. Private."""
