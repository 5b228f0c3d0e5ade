"""Players and robots that users write. The manual is docs/bots.md."""
