RULES = {
    "spots": [
        {"id": name.lower(), "name": name, "min_cents": 500, "max_cents": 50_000}
        for name in ("Player", "Banker", "Tie")
    ],
    "exclusive": [["player", "banker"]],
}


def test_bets_that_the_table_would_refuse_are_explained(node):
    cases = [
        ({"banker": 50_000, "tie": 10_000}, None),
        ({"banker": 50_000, "tie": 10_001}, "That would bet $600.01, and you have $600.00."),
        ({"banker": 50_001}, "The maximum on Banker is $500.00."),
        ({"banker": 500, "tie": 499}, "The minimum on Tie is $5.00."),
        ({"banker": 500, "player": 500}, "You can't bet on Player and Banker together."),
    ]
    script = """async ([rules, all]) => {
        const { whyNotAllowed, whyTooSmall } = await import("/static/js/felt/state/stakes.js");
        return all.map((bets) => whyNotAllowed(rules, bets, 60000) ?? whyTooSmall(rules, bets));
    }"""
    assert node.evaluate(script, [RULES, [bets for bets, _ in cases]]) == [why for _, why in cases]
