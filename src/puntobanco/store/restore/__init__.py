"""Backups, restores and moves of a whole house."""
