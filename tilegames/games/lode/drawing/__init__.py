"""How Lode Runner looks, by either rules."""
