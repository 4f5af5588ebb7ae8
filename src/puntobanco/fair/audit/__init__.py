"""The checks of a player's evidence. docs/evidence.md defines them.

A series is a solo seed pair or a shared shoe: a committed seed, its coups, and the player's chain
of receipts, closed at the end. `series` is what a file claims of one, `lines` checks each line
alone, and `walk` checks a series' lines against each other. `pair` and `shoe` add what only one
kind of series has, and `draws` and `shoe_draws` the shares of a shoe.
"""
