"""Practising alone: the questions, what to ask next, and help after a miss."""
