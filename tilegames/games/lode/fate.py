"""How a life can end, by either rules."""

from enum import StrEnum


class Fate(StrEnum):
    WON = "won"
    CAUGHT = "caught"
    FELL = "fell"
    BURIED = "buried"
    GAVE_UP = "gave up"
