"""Sessions at the table: a bankroll, a way of betting, and reasons to stop."""
