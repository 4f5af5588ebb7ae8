AMOUNTS = {
    "12": 1200,
    "12.5": 1250,
    "12.50": 1250,
    "12,50": 1250,
    "12.": 1200,
    ".05": 5,
    "0": 0,
    "1.15": 115,
    "19.99": 1999,
    " $ 7 ": 700,
    "7$": 700,
    "1,000": 100_000,
    "$1,234.56": 123_456,
    "1\u00a0000,50": 100_050,
    "\uff11\uff12\uff0e\uff15": 1250,
} | dict.fromkeys(
    ["", "$", ".", "-5", "1e3", "ten", "1.000", "0,125", "1.234,56", "1,000,5", "1 2", "9" * 10]
)


def test_amounts_are_read_as_people_type_them(node):
    read = node.evaluate(
        "async (texts) => texts.map((await import('/static/js/lib/money.js')).parseAmount)",
        list(AMOUNTS),
    )
    assert dict(zip(AMOUNTS, read, strict=True)) == AMOUNTS


def test_amounts_are_written_exactly_briefly_or_with_a_sign(node):
    written = {
        0: ["$0.00", "$0", "$0.00"],
        5: ["$0.05", "$0.05", "+$0.05"],
        250: ["$2.50", "$2.50", "+$2.50"],
        -100_000: ["−$1,000.00", "−$1,000", "−$1,000.00"],
        10**15 - 1: ["$9,999,999,999,999.99"] * 2 + ["+$9,999,999,999,999.99"],
    }
    script = """async (amounts) => {
        const { formatCents, shortCents, signedCents } = await import("/static/js/lib/money.js");
        return amounts.map((cents) => [formatCents, shortCents, signedCents].map((f) => f(cents)));
    }"""
    assert node.evaluate(script, list(written)) == list(written.values())
