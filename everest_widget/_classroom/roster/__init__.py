"""Reading the pupils' names from a class list."""
