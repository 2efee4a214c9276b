"""Binds phrases to objects, and expands tasks to directives."""
