"""Tables written in TOML. docs/tables.md is the specification."""
