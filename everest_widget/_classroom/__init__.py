"""What a lesson needs around the game: class lists, practice, paper and reports."""
