"""What the operator has chosen for the whole house."""

from typing import Literal, NamedTuple

Pace = Literal["free", "regulated"]


class Policy(NamedTuple):
    pace: Pace = "free"
    guests: bool = True
    """Whether newcomers may play without a name. Guests who are already in can stay."""
    sign_ups: bool = True
    """Whether players may make their own accounts."""
    rate_limits: bool = True
