import subprocess
import sys
from pathlib import Path

import puntobanco

LIST_NEW_MODULES = """
import sys
before = set(sys.modules)
import puntobanco
print(*set(sys.modules) - before)
"""


def test_importing_the_library_loads_no_web_database_or_numerical_package():
    loaded = subprocess.check_output([sys.executable, "-c", LIST_NEW_MODULES], text=True).split()
    packages = {name.partition(".")[0] for name in loaded}
    assert packages - sys.stdlib_module_names == {"puntobanco"}
    assert not packages & {"sqlite3", "http", "socket"}


def test_the_manual_covers_every_public_name():
    manual = (Path(__file__).parents[1] / "docs" / "library.md").read_text(encoding="utf-8")
    undocumented = [
        name
        for name in puntobanco.__all__
        if f"`{name}`" not in manual and f"`{name}(" not in manual
    ]
    assert undocumented == []
