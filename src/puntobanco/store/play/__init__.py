"""Queries about seeds, coups and money."""
