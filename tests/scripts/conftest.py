import pytest

from tests.support import tools
from tests.support.node import running_node


@pytest.fixture
def node():
    """A Node of the test's own, in which the browser's modules can be imported."""
    with running_node(tools.require("Node")) as process:
        yield process
