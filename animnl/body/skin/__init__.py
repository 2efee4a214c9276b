"""A technician's surface, built from a person's measures: one module for each part of it."""
