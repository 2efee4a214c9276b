"""The whole-body solver."""
