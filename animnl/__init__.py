"""Reads a maintenance procedure, shows people doing it, and says which steps cannot be done."""
