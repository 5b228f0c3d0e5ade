"""Distortion: swap the stretched pieces of a picture until it is whole."""
