"""The class report, from a class database or the files that the pupils hand in."""
