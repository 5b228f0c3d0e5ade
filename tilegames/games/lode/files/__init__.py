"""The files that boards come in. All are read as data, and none is ever run."""
