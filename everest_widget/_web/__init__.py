"""Plain pages: the same widget with no Jupyter, from a server or from a static site."""
