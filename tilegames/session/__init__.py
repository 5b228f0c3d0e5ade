"""What the router hands to the screens that ask for it. Private."""
