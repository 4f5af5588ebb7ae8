"""The pins, as each system's pip reads them. `make constraints` checks the wheels themselves."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
SYSTEMS = [("linux", "x86_64"), ("darwin", "arm64"), ("darwin", "x86_64"), ("win32", "AMD64")]


def that_apply(lines, python, system, machine):
    environment = {"python_version": python, "python_full_version": f"{python}.0"}
    environment |= {"sys_platform": system, "platform_machine": machine}
    requirements = map(Requirement, lines)
    return [each for each in requirements if not each.marker or each.marker.evaluate(environment)]


def pins(*target):
    found = that_apply((ROOT / "constraints.txt").read_text().splitlines(), *target)
    versions = {canonicalize_name(each.name): str(each.specifier).lstrip("=") for each in found}
    assert len(versions) == len(found)
    return versions


@pytest.mark.parametrize("python", ["3.11", "3.14", "3.15"])
@pytest.mark.parametrize("system", SYSTEMS, ids="-".join)
def test_each_dependency_has_one_pin_that_suits_it(python, system):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    lines = sum(project["optional-dependencies"].values(), project["dependencies"])
    pinned = pins(python, *system)
    for needed in that_apply(lines, python, *system):
        if needed.name != "puntobanco":
            assert pinned[canonicalize_name(needed.name)] in needed.specifier


@pytest.mark.parametrize(
    ("target", "with_wheels"),
    [
        (("3.15", "linux", "x86_64"), "numpy>=2.5"),
        (("3.15", "darwin", "x86_64"), "numpy>=2.5"),
        (("3.13", "darwin", "x86_64"), "cryptography<49"),
        (("3.13", "darwin", "x86_64"), "argon2-cffi-bindings<26"),
        (("3.13", "darwin", "x86_64"), "numba<0.63"),
    ],
)
def test_a_system_gets_a_version_that_has_wheels_for_it(target, with_wheels):
    needed = Requirement(with_wheels)
    assert pins(*target)[needed.name] in needed.specifier
