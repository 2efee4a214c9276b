"""Loads and validates verbs, object types and task-actions."""
