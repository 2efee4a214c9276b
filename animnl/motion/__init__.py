"""The geometric performer."""
