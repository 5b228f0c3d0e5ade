"""Lode Runner: gather every lode while robots give chase."""
