"""The catalogue holds every phrase, in a form that can be translated."""

import json
import re
from xml.etree import ElementTree

import pytest

from scripts.catalogue import PACKAGE, gather

STRING = r'"(?:[^"\\]|\\.)*"|\'[^\'\\]*\''
LITERAL = rf"\s*((?:{STRING})(?:\s*\+\s*(?:{STRING}))*)\s*"
SCRIPT_CALL = re.compile(rf"\b(?:t\((?:{LITERAL}[,)])?|tn\((?:{LITERAL},{LITERAL},)?)")


@pytest.fixture(scope="module")
def catalogue():
    return gather()


def phrases(catalogue, *, of_templates):
    """Each phrase's one wording, or its singular and plural."""
    return [
        message.id if message.pluralizable else (message.id,)
        for message in catalogue
        if any(file.endswith(".html") == of_templates for file, _ in message.locations)
    ]


@pytest.mark.parametrize(
    ("of_templates", "placeholder", "stray"),
    [(False, r"\{([a-z]\w*)\}", r"[{}]|%\("), (True, r"%\(([a-z]\w*)\)s|%%", r"[{}%]")],
    ids=["Python and scripts", "templates"],
)
def test_every_value_has_a_name(catalogue, of_templates, placeholder, stray):
    for wordings in phrases(catalogue, of_templates=of_templates):
        assert not re.search(stray, re.sub(placeholder, "", " ".join(wordings))), wordings
        singular, plural = ({*re.findall(placeholder, wordings[i]), "count"} for i in (0, -1))
        assert singular == plural, wordings


def test_a_templates_phrase_closes_the_tags_that_it_opens(catalogue):
    for wordings in phrases(catalogue, of_templates=True):
        for wording in wordings:
            ElementTree.fromstring(f"<p>{re.sub('<br>|&nbsp;', ' ', wording)}</p>")


def test_every_call_in_a_script_gives_a_literal_phrase_that_is_gathered(catalogue):
    gathered, missed = set(phrases(catalogue, of_templates=False)), []
    for script in (PACKAGE / "web" / "static" / "js").rglob("*.js"):
        if script.parts[-2:] != ("lib", "words.js"):
            source = script.read_text(encoding="utf-8")
            for call in SCRIPT_CALL.finditer(source):
                if tuple(text_of(each) for each in call.groups() if each) not in gathered:
                    missed.append(f"{script.name}: {source[call.start() :][:80]}")
    assert missed == []


def text_of(literal):
    pieces = re.findall(STRING, literal)
    return "".join(json.loads(piece) if piece[0] == '"' else piece[1:-1] for piece in pieces)


def test_python_makes_its_phrases_only_where_they_are_gathered():
    makers = [
        module.relative_to(PACKAGE)
        for module in PACKAGE.rglob("*.py")
        if re.search(r"\b(Phrase|Plural)\(", module.read_text(encoding="utf-8"))
    ]
    assert {module.parts[0] for module in makers} == {"words"}


def test_styles_hold_no_words():
    for sheet in (PACKAGE / "web" / "static" / "css").rglob("*.css"):
        for content in re.findall(r"\scontent:(.*?);", sheet.read_text(encoding="utf-8"), re.S):
            text = re.sub(r"\\[0-9a-f]+", "", "".join(re.findall(STRING, content)))  # less escapes
            assert not re.search("[A-Za-z]", text), sheet
