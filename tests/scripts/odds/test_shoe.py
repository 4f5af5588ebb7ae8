from puntobanco.game.cards import DECK

TAKE = """async (texts) => {
    const { Shoe } = await import("/static/js/odds/shoe.js");
    return texts.map((text) => {
        const shoe = new Shoe({ decks: 1, fewestCards: 6, longestText: 1000 });
        try {
            shoe.take(text);
            return ["", shoe.removed];
        } catch (error) {
            return [error.message, shoe.removed];
        }
    });
}"""


def test_cards_are_read_as_people_type_them(node):
    assert node.evaluate(TAKE, ["5♥, aS", ""]) == [["", ["5h", "As"]], ["", []]]


def test_cards_that_cannot_all_be_taken_leave_the_shoe_as_it_was(node):
    refusals = {
        "Kd As As": "That takes the ace of spades 2 times, with 1 left.",
        " ".join(map(str, DECK[5:])): "That leaves 5 of the shoe’s cards, and a coup can need 6.",
        "As <b>": "“<b>” is not a card. Write rank then suit, as in As, Td or 9h.",
        "As " * 334: "That is over 1,000 characters long.",
    }
    assert node.evaluate(TAKE, list(refusals)) == [[words, []] for words in refusals.values()]
