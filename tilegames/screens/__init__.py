"""The menus, dialogs, play screens and editor. They work on local and remote terminals alike."""
