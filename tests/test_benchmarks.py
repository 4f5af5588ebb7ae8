"""No benchmark is run here, but each must still find what it measures."""

import importlib
import pkgutil

import pytest

import benchmarks


@pytest.mark.parametrize("name", [each.name for each in pkgutil.iter_modules(benchmarks.__path__)])
def test_a_benchmark_loads_and_says_what_it_is_for(name):
    assert importlib.import_module(f"benchmarks.{name}").__doc__
