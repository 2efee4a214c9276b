"""Turns a step's text into case frames."""
