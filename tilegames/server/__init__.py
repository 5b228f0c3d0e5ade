"""The built-in SSH server: an asyncssh adapter, and the lobby. Private."""
