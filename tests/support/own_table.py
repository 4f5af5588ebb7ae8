"""The built-in tables, and an operator's own from its file."""

from pathlib import Path

from puntobanco import load_tables

ALL_TABLES = load_tables(Path(__file__).with_suffix(".toml"))
