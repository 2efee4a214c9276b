"""Scenes: their objects, geometry and graph."""
