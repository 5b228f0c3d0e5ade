"""The launcher, and the pages that open from it. Private."""
