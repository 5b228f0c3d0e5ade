"""The menus, dialogs and other widgets that screens are built from. Private."""
