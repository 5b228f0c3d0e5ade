"""Packs: ordered sets of boards, read from a folder, a zip or one file."""
