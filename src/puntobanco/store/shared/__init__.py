"""Queries about shared tables."""
