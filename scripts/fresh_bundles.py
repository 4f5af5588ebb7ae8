"""Make sure that the bundles are of the sources as they stand. Needs Node only if they are not.

python -m scripts.fresh_bundles
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
WEB = ROOT / "src" / "puntobanco" / "web"


def changed_sources(web: Path = WEB) -> list[str]:
    changed = []
    for line in (web / "built" / "sources.txt").read_text("utf-8").splitlines():
        digest, name = line.split(" ", 1)
        source = web / "static" / name
        if not (source.exists() and hashlib.sha256(source.read_bytes()).hexdigest()[:12] == digest):
            changed.append(name)
    return changed


def refresh() -> str | None:
    """Gives what is wrong, if they can't be made again. CI must test what is checked in."""
    if not (changed := changed_sources()):
        return None
    node = shutil.which("node")
    can_build = node and (ROOT / "node_modules" / "esbuild").exists() and not os.environ.get("CI")
    if can_build and subprocess.run([node, ROOT / "scripts" / "bundle.js"]).returncode == 0:
        return None
    return f"The bundles are older than {', '.join(changed)}. Run `make format`, which needs Node."


if __name__ == "__main__":
    sys.exit(refresh())
