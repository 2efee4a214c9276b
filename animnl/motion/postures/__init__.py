"""Key postures: where to stand, how, and the way from one to the next."""
