"""Saved files: their format, safe writing, and `save_to`."""
