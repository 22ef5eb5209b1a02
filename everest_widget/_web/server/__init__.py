"""The server of `everest-widget play`: every table in one process, over WebSockets."""
