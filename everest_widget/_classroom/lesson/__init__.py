"""A lesson: it seats the pupils' devices at tables, and saves every tap."""
