"""`python -m animnl`."""

from animnl.cli.main import main

main()
