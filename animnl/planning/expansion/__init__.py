"""Expands a task, through task-actions, to directives."""
