"""Lode Runner: gather all the gold while robots give chase."""
