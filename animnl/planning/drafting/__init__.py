"""Drafts a stand-in scene from the text alone."""
