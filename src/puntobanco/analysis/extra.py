"""The `analysis` extra, which simulating and certifying need."""

from importlib.util import find_spec

from puntobanco.game.errors import InputError


def require(*packages: str) -> None:
    if missing := [name for name in packages if find_spec(name) is None]:
        raise InputError(
            "missing_extra",
            f"This needs the analysis extra ({', '.join(missing)} is missing). In a clone, run: "
            'pip install ".[analysis]"',
        )
