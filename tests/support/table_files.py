"""Table files for tests: the manual's examples, and small ones of a test's own."""

import re
from pathlib import Path

MANUAL = (Path(__file__).parents[2] / "docs" / "tables.md").read_text(encoding="utf-8")
EXAMPLES = "\n".join(re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL))
MINE = '[[table]]\nid = "mine"\nextends = "punto-banco"\n'


def saved(folder, content):
    file = folder / "tables.toml"
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return file
