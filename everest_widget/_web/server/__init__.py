"""The one server, for `play` and for classes: Tornado handlers, and who may have what."""
