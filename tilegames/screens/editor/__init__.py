"""The board editor. Private."""
