"""A game, a practice or a projector in use: commands in, screens out. Plain Python."""
