"""Vertigo: blast blocs of bricks to bring stranded people down to earth."""
