"""The built-in SSH server: logins, limits, and the adapter between asyncssh and the screens."""
