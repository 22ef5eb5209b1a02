"""What a lesson needs around the game: the class list, groups, paper sheets and the report."""
