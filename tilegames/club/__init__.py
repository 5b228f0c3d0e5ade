"""What a server's players share: plain data and messages, with no screen and no SSH."""
