"""The built-in games, each in its own package, and the catalog that finds them. Private."""
