"""The figures and examples of the rules page, each worked out from a table's rules."""
