"""The dealer's calls stay short at a table of many spots, and a screen reader hears them all."""

IDS = ["banker", *(f"s{n}" for n in range(39))]
TABLE = {
    "rules": {"spots": [{"id": id_, "name": id_.upper()} for id_ in IDS]},
    "rules_hash": "now",
    "push_reasons": {id_: {0: "the hands tie", 1: "two naturals tie"} for id_ in IDS},
}
SCRIPT = """async ([table, coup]) =>
    (await import("/static/js/felt/calls.js")).sideCalls(table, coup)"""


def calls(node, winning=(), bets=(), pushes=None, rules_hash="now"):
    own = {"bets": dict.fromkeys(bets), "push_lines": pushes or {}, "rules_hash": rules_hash}
    coup = {"winning_spots": list(winning), "yours": own if bets or pushes else None}
    return node.evaluate(SCRIPT, [TABLE, coup])


def test_a_watcher_is_told_the_side_wins_alone(node):
    said = calls(node, ["banker", "s3"])
    assert said == {"wins": ["S3"], "pushes": [], "spoken": ["S3 wins."]}


def test_of_many_wins_yours_come_first(node):
    said = calls(node, IDS, bets=["s20"])
    assert said["wins"] == ["S20", "S0", "37 more"]
    assert said["spoken"][0].count("S") == 39


def test_pushes_are_grouped_by_their_reason(node):
    def shown(pushes, **more):
        return calls(node, pushes=pushes, **more)["pushes"]

    assert shown({"s1": 0, "s2": 0}) == ["Your S1 and S2 bets push: the hands tie."]
    assert shown({"s1": 0, "s2": 1})[1] == "Your S2 bet pushes: two naturals tie."
    assert shown(dict.fromkeys(IDS, 0)) == ["40 of your bets push: the hands tie."]
    mixed = calls(node, pushes={"s1": 0, "s2": 1, "s3": 1})
    assert (len(mixed["pushes"]), len(mixed["spoken"])) == (1, 2)
    assert shown({"s1": 7}, rules_hash="since changed") == []
