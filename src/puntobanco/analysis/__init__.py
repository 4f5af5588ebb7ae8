"""What the rules imply: exact odds."""
