"""The `everest-widget` command. It may import every layer, and no layer imports it."""

from .command import main

__all__ = ["main"]
