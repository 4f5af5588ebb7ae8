"""Writing a player's history as a file. docs/evidence.md is the specification."""
