"""What every table has in common, and solo play: seeds, bets, settling and history."""
