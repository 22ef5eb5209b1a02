"""The games and their saved files, on the standard library alone."""
