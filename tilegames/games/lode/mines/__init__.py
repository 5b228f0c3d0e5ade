"""The 1983 rules, for boards with bricks."""
