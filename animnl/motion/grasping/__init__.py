"""Hands: their shapes, their grips, and what they hold."""
