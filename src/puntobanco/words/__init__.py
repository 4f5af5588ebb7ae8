"""Everything that is said to a player. Other packages choose a phrase, and fill in its values."""
