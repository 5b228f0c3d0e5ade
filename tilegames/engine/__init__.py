"""The machinery of rules, with no drawing. It is private: plug-ins import `tilegames.api`."""
