def test_card_names_and_the_refusal_of_what_is_no_card(node):
    names = node.evaluate(
        """async cards => {
            const { cardName } = await import("/static/js/cards/deck.js");
            return cards.map(card => {
                try { return cardName(card) } catch (error) { return error.message }
            });
        }""",
        ["Td", "1s", "Kx", "Kss"],
    )
    refusals = [f'"{text}" is not a card, such as "Ks"' for text in ("1s", "Kx", "Kss")]
    assert names == ["ten of diamonds", *refusals]
