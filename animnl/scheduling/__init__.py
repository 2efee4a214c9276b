"""The timed Petri net that runs a plan."""
