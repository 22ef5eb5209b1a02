"""The rules of the four games. They know nothing of files, screens or threads."""
