"""The game engine, with no drawing. It is private: plug-ins import `tilegames.api`."""
