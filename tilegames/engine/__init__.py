"""What every game stands on. Private: plug-ins import `tilegames.api`."""
