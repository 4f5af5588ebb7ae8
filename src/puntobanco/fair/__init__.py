"""Seeds, the shuffle that anyone can repeat, what the house signs, and the audit of all three."""
