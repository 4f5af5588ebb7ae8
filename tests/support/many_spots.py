"""The built-in tables, and a solo and a shared one with 36 spots."""

from pathlib import Path

from puntobanco import load_tables

TABLES = load_tables(Path(__file__).with_suffix(".toml"))
