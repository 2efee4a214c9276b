"""The shared, typed, immutable vocabulary."""
