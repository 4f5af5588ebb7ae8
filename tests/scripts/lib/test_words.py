import json
import re

from scripts.catalogue import PACKAGE, gather

PHRASE = re.compile(r'(?<![\w.#])tn?\(\s*("(?:[^"\\]|\\.)*")\s*[,)]')


def test_the_catalogue_finds_every_phrase_of_the_scripts():
    """Babel misses a phrase inside another's values, or inside a template literal."""
    gathered = gather()
    written = [
        json.loads(literal)
        for path in (PACKAGE / "web" / "static" / "js").rglob("*.js")
        for literal in PHRASE.findall(path.read_text("utf-8"))
    ]
    assert written
    assert [phrase for phrase in written if phrase not in gathered] == []
