"""Who a player is: guests, names, passwords and tokens."""
