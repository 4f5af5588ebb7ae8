"""The checker yields keys, which one module puts into words."""

UNTITLED = """async () => {
    const { PROBLEMS, TITLES } = await import("/static/js/audit/wording/problems.js");
    const codes = Object.keys(PROBLEMS).map((key) => key.split(".")[0]);
    return codes.filter((code) => !TITLES[code]);
}"""

IN_WORDS = """async (messages) =>
    messages.map((await import("/static/js/audit/wording/wording.js")).inWords)"""


def test_each_problem_has_a_title(node):
    assert node.evaluate(UNTITLED) == []


def test_values_are_written_as_money_lists_counts_or_plain_numbers(node):
    messages = [
        {"key": "altered_bets.asked", "dueStakes": {"player": 123450, "tie": 100}, "stakes": {}},
        {"key": "skipped_nonce.gap", "due": 1200, "given": 1201},
        {"key": "file.record", "number": 3, "fault": {"key": "record.long_shoe", "count": 2000}},
        {"key": "note.withheld", "series": {"room": "salon", "shoe": 1000001}},
    ]
    assert node.evaluate(IN_WORDS, messages) == [
        "The bets asked for were $1,234.50 on player and $1.00 on tie, not none.",
        "Nonce 1200 was next, and 1201 was dealt.",
        "Record 3: A shoe can have 2,000 records at most.",
        "The house would not give the records of shoe 1000001 at “salon”.",
    ]
