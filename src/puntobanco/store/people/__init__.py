"""Queries about players and their accounts."""
