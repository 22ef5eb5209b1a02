"""The anywidget classes: the state that goes down, and the commands that come up."""
