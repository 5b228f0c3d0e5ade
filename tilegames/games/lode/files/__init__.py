"""Readers for board files. Every file is parsed as data, and none is ever run."""
