"""The server of `everest-widget play`, and of a class's lesson: one process, and WebSockets."""
