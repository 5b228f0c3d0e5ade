"""Lets `python -m tilegames` run the `tilegames` command."""

from tilegames.cli.main import main

raise SystemExit(main())
