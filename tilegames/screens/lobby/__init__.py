"""What a server's players see of each other. Private."""
