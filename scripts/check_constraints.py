"""Check that constraints.txt names only versions with wheels, on every system. Needs uv.

python -m scripts.check_constraints
"""

import itertools
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
INTEL_MAC = "x86_64-apple-darwin"
SYSTEMS = (
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "aarch64-apple-darwin",
    INTEL_MAC,
    "x86_64-pc-windows-msvc",
)


def has_wheels(python: str, system: str) -> bool:
    has_numba = system != INTEL_MAC or python < "3.14"
    command = [Path(sys.executable).with_name("uv"), "pip", "compile", "pyproject.toml", "--quiet"]
    command += ["--constraints", "constraints.txt", "--only-binary", ":all:"]
    command += ["--python-version", python, "--python-platform", system]
    command += ["--all-extras"] if has_numba else ["--extra", "postgres"]
    return subprocess.run(command, stdout=subprocess.DEVNULL).returncode == 0


if __name__ == "__main__":
    targets = list(itertools.product(PYTHONS, SYSTEMS))
    with ThreadPoolExecutor(len(SYSTEMS)) as threads:
        found = list(threads.map(lambda target: has_wheels(*target), targets))
    if lacking := [target for target, is_found in zip(targets, found, strict=True) if not is_found]:
        sys.exit("Wheels are missing for " + ", ".join(map(" on ".join, lacking)))
