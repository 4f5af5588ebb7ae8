"""The forms in which tables and coups are written down and read back."""
