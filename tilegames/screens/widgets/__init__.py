"""What screens are built from. Private."""
