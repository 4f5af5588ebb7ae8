"""What the operator has chosen for the whole house."""

from typing import Literal, NamedTuple

Pace = Literal["free", "regulated"]


class Policy(NamedTuple):
    pace: Pace = "free"
