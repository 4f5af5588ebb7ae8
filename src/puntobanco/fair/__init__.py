"""Seeds, commitments and the shuffle that anyone can repeat."""
