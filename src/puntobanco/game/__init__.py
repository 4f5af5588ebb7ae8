"""The rules of baccarat, as pure functions of immutable values."""
