"""Backups, and making a restored database safe to deal from."""
