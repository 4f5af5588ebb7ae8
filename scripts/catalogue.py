"""Gathers every phrase of the Python, the templates and the scripts into the one catalogue."""

from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

import puntobanco

PACKAGE = Path(puntobanco.__file__).parent
CATALOGUE = PACKAGE / "words" / "locales" / "messages.pot"

_SOURCES = [
    ("words/**.py", "python"),
    ("web/templates/**.html", "jinja2.ext:babel_extract"),
    ("web/static/js/**.js", "javascript"),
]
_OPTIONS = {"web/templates/**.html": {"silent": "false", "trimmed": "true"}}
_CALLS = {"Phrase": None, "Plural": (1, 2), "t": None, "tn": (1, 2)}
_TEMPLATE_CALLS = {"_": None, "gettext": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}


def gather() -> bytes:
    # With a fixed date and no line numbers, it changes only when a phrase does.
    catalogue = Catalog(project="puntobanco", creation_date=datetime(2026, 1, 1, tzinfo=UTC))
    catalogue.header_comment = "# Written by `make format`. Edit the phrases where they stand."
    found = extract_from_dir(PACKAGE, _SOURCES, _OPTIONS, _CALLS | _TEMPLATE_CALLS)
    for file, _line, phrase, _comments, context in found:
        catalogue.add(phrase, locations=[(Path(file).as_posix(), 0)], context=context)
    written = BytesIO()
    write_po(written, catalogue, width=100, sort_by_file=True, include_lineno=False)
    return written.getvalue()


if __name__ == "__main__":
    CATALOGUE.parent.mkdir(exist_ok=True)
    CATALOGUE.write_bytes(gather())
