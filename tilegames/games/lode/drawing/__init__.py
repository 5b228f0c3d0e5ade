"""Draws Lode Runner's boards, for both rule sets."""
