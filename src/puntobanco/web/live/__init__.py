"""Shared tables' live updates, as Server-Sent Events."""
