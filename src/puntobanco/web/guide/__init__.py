"""What the rules page and the lobby say, each worked out from a table's rules."""
