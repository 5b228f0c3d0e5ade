"""The screens that show a game: play, pause, ending, replay and demonstration."""
