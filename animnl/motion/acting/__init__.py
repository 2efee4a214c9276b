"""One agent doing each kind of directive."""
