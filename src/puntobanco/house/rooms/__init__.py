"""Shared tables. A room is one in play, with its seats, its shoe and its deadline."""
