"""The browser's seals, mixes and swaps, against the vector in docs/library.md."""

import pytest

from puntobanco import builtin_table, commitment, rules_to_json
from tests.support import model

DEAL = """async ([rules, serverSeed, commitment, shares]) => {
    const { mixesOf, sealOf } = await import("/static/js/audit/game/shares.js");
    const shoe = await import("/static/js/audit/game/shoe.js");
    const clientSeed = shoe.jointClientSeed(commitment, ["a".repeat(32)]);
    const mixes = mixesOf(commitment, { 4: shares });
    const order = shoe.shoeOrder(rules, serverSeed, clientSeed, mixes);
    const [{ place, coup }] = shoe.dealThrough(rules, order);
    return {
        seals: shares.map((share) => sealOf(commitment, 4, share).slice(0, 16)),
        mix: mixes.get(4)?.slice(0, 16) ?? null,
        place,
        cards: order.slice(4, 10).join(" "),
        result: [coup.winner, coup.player.total, coup.banker.total],
    };
}"""


def deal(node, shares):
    rules = rules_to_json(builtin_table("salon"))
    return node.evaluate(DEAL, [rules, "0" * 64, commitment("0" * 64), shares])


def test_two_shares_choose_the_first_coup(node):
    dealt = deal(node, ["1" * 64, "2" * 64])
    assert dealt.pop("seals")[0] == "b670a5d311cd5c4e"
    assert dealt == {
        "mix": "45a40c178c6e173c",
        "place": 4,
        "cards": "3c 7d 3d 6s 8h 7c",
        "result": ["player", 6, 1],
    }


def test_with_no_opened_share_nothing_is_swapped(node):
    dealt = deal(node, [])
    assert (dealt["mix"], dealt["cards"]) == (None, "2d Ac 4c 3d Ad Qc")


THROUGH_A_LINK = """async (shoe) => {
    const { mixAt, readShares, sharesForLink } = await import("/static/js/verifier/shares.js");
    const text = sharesForLink(shoe);
    const read = [...readShares(text, shoe.commitment).value];
    const mixes = read.map(([place, given]) => [place, mixAt(shoe.commitment, place, given)]);
    return [text.length, Object.fromEntries(mixes)];
}"""


@pytest.mark.parametrize(("seats", "coups"), [(0, 0), (3, 80), (50, 80)])
def test_a_link_of_modest_length_carries_what_deals_the_shoe_again(node, seats, coups):
    shares = {
        str(place): [f"{place:032}{seat:032}" for seat in range(seats)]
        for place in range(4, 4 + 5 * coups, 5)
    }
    length, mixes = node.evaluate(THROUGH_A_LINK, {"commitment": "c" * 64, "shares": shares})
    assert mixes == {place: model.mix("c" * 64, place, each) for place, each in shares.items()}
    assert length < 30_000
