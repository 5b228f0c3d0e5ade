"""Canvas, palette, keys, views and the tick loop. Private."""
