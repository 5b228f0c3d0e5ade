"""The rules for catwalk boards, on which everything moves one whole cell at a time."""
