"""An arcade of tile games for the terminal.

`tilegames.api` is the public Python surface. Every other module is private.
"""

__version__ = "1.2.0"
