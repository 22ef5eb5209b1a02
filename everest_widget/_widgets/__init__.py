"""The anywidget classes. Each connects one kind of table to Jupyter."""
