"""The exact solver and what is built on it. NumPy is imported on first use."""
