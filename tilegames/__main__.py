"""Lets `python -m tilegames` stand in for `tilegames`."""

from tilegames.cli.main import main

raise SystemExit(main())
