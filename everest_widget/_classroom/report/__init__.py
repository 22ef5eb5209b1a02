"""The class report, from the files that the pupils hand in."""
