"""Bytes to events, and canvases to bytes. Private."""
