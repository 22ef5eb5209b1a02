"""The public game classes. Each wraps a match from `_rules`, and adds files, HTML and the lock."""
