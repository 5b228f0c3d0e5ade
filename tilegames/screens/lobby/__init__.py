"""The server's multiplayer screens: the lobby, competitions and spectating. Private."""
