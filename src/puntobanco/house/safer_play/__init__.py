"""What holds play in check for the player's own sake."""
