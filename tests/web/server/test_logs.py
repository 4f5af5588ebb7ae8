import json
import logging

from puntobanco.web.monitoring.logs import REPEAT_SECONDS, JsonFormatter, Repeats

SECRET = "5eed" * 16


def record(name="puntobanco.web", message="Failed.", *args, error=None, created=1000.0):
    exc_info = error and (type(error), error, error.__traceback__)
    made = logging.LogRecord(name, logging.ERROR, "", 0, message, args, exc_info)
    made.created = created
    return made


def test_an_error_is_logged_by_its_type_and_place_and_never_by_its_words():
    try:
        raise ExceptionGroup(SECRET, [KeyError(SECRET)]) from ValueError(SECRET)
    except ExceptionGroup as error:
        text = JsonFormatter().format(record("uvicorn.error", error=error))
    errors = json.loads(text)["errors"]
    assert [each["type"] for each in errors] == ["ExceptionGroup", "ValueError", "KeyError"]
    assert "in test_an_error_is_logged" in errors[0]["frames"][0]
    assert SECRET not in text


def test_a_librarys_values_are_left_out():
    records = [
        record("asyncio", f"Exception in callback hear('{SECRET}')"),
        record("asyncio", f"Task exception was never retrieved\nfuture: {SECRET}"),
        record("psycopg", "error ignored: %s", SECRET),
    ]
    assert [json.loads(JsonFormatter().format(each))["message"] for each in records] == [
        "Exception in callback hear",
        "Task exception was never retrieved",
        "error ignored: %s",
    ]


def test_text_cannot_forge_a_line_or_command_a_terminal():
    words = '"}\n{"level": "info"}\x1b[2J\u2028\ud800'
    text = JsonFormatter().format(record("puntobanco.web", "%s", words))
    assert text.isascii()
    assert text.isprintable()
    assert json.loads(text)["message"] == words


def test_repeats_are_counted_instead_of_written():
    repeats = Repeats()
    records = [record(), record(), record(), record(message="Another.")]
    records.append(record(created=1000.0 + REPEAT_SECONDS))
    lines = [json.loads(JsonFormatter().format(each)) for each in records if repeats.filter(each)]
    assert [(line["message"], line.get("left_out")) for line in lines] == [
        ("Failed.", None),
        ("Another.", None),
        ("Failed.", 2),
    ]
