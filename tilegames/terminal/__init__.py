"""Decodes terminal input into events, and encodes canvases as terminal output. Private."""
