"""Joining the browser's modules into one script, since a page on `file://` can import nothing.

Each module keeps its own scope and its own text. Only the forms of `import` and `export` that
those modules use are known, and any other is an error here rather than in a browser.
"""

import json
import re
from pathlib import Path

_IMPORT = re.compile(r'^import (?:\{(?P<names>[^}]*)\} from )?"(?P<path>.+)";$', re.M)
_EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function\*?) (?P<name>\w+))", re.M)
_EXPORT_LIST = re.compile(r"^export \{(?P<names> \w+(?:, \w+)* )\};$", re.M)
_OTHER_FORM = re.compile(r"^(?:import|export)\b.*", re.M)


def bundle(entry: Path, root: Path) -> str:
    """The module and all that it imports, each after those it needs, and named from `root`."""
    bundler = _Bundler(root.resolve())
    bundler.include(entry.resolve())
    return "\n".join(["const modules = {};\n", *bundler.scripts.values()])


class _Bundler:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._started: set[Path] = set()
        self.scripts: dict[Path, str] = {}

    def include(self, path: Path) -> str:
        """Add a module, and return the expression for its exports."""
        name = path.relative_to(self._root).as_posix()
        exports = f"modules[{json.dumps(name)}]"
        if path not in self.scripts:
            if path in self._started:
                raise ValueError(f"{name} is in a cycle of imports.")
            self._started.add(path)
            self.scripts[path] = f"{exports} = (() => {{\n{self._body(path)}\n}})();\n"
        return exports

    def _body(self, path: Path) -> str:
        source = path.read_text("utf-8")
        exported = [found["name"] for found in _EXPORT.finditer(source)]
        exported += [found["names"].strip() for found in _EXPORT_LIST.finditer(source)]

        def link(found: re.Match[str]) -> str:
            exports = self.include((path.parent / found["path"]).resolve())
            names = [name.split() for name in (found["names"] or "").split(",") if name.strip()]
            bindings = ", ".join(": ".join(words[::2]) for words in names)  # `a as b` is `a: b`
            return f"const {{ {bindings} }} = {exports};" if names else ""

        body = _EXPORT_LIST.sub("", _EXPORT.sub("", _IMPORT.sub(link, source)))
        if other := _OTHER_FORM.search(body):
            raise ValueError(f"{path.name} can't be bundled: {other[0]}")
        return f"{body}\nreturn {{ {', '.join(exported)} }};"
