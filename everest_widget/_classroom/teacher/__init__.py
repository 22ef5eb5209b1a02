"""The teacher's screen: her commands in, and what she sees out."""
