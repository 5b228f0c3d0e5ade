"""Vertigo: blast blocs of bricks to bring stranded people down to the ground."""
