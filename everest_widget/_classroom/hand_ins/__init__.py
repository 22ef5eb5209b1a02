"""The files that pupils hand in, read into a store of tries."""
