import pytest

from tests.support.tabs.devices import operating


@pytest.fixture
def operator(tmp_path):
    with operating(tmp_path) as house:
        yield house


@pytest.fixture
def phone(operator):
    device = operator.device()
    device.open("a")
    return device
