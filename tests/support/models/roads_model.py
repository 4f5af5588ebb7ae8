"""The roads as their definition reads, over a whole history. It shares no code with the package.

A history is a string of B, P and T.
"""

from itertools import count, groupby

WINNERS = {"B": "banker", "P": "player", "T": "tie"}
DERIVED = {"big_eye_boy": 1, "small_road": 2, "cockroach_pig": 3}


def lay_out(marks):
    """Each mark's (column, row), found on a grid that remembers every taken cell."""
    taken, places, start = set(), [], -1
    for _, run in groupby(marks):
        start = next(column for column in count(start + 1) if (column, 0) not in taken)
        column, row, turned = start, 0, False
        for _ in run:
            taken.add((column, row))
            places.append((column, row))
            turned = turned or row == 5 or (column, row + 1) in taken
            column, row = (column + 1, row) if turned else (column, row + 1)
    return places


def derived_marks(history, k):
    """Each mark's colour, and the index of the coup that made it."""
    wins = [(at, letter) for at, letter in enumerate(history) if letter != "T"]
    runs = [list(run) for _, run in groupby(wins, key=lambda win: win[1])]
    lengths = [len(run) for run in runs]
    marks = []
    for c, run in enumerate(runs):
        for r, (at, _) in enumerate(run):
            if r == 0 and c > k:
                marks.append(("red" if lengths[c - 1] == lengths[c - 1 - k] else "blue", at))
            elif r > 0 and c >= k:
                marks.append(("blue" if lengths[c - k] == r else "red", at))
    return marks


def ask(history, letter):
    gained = []
    for k in DERIVED.values():
        marks = derived_marks(history + letter, k)
        gained.append(marks[-1][0] if marks and marks[-1][1] == len(history) else None)
    return gained


def board(history, last=None, pairs=None, ids=None):
    """The JSON of the marks that the `last` coups had a part in, or all of them.

    `pairs` has (Player's, Banker's) for each coup.
    """
    first = max(0, len(history) - last) if last else 0
    pairs = pairs or [(False, False)] * len(history)
    ids = ids or [None] * len(history)

    def pairs_of(coups):
        return {
            "player_pair": any(pairs[at][0] for at in coups),
            "banker_pair": any(pairs[at][1] for at in coups),
        }

    beads = [
        {"column": at // 6, "row": at % 6, "winner": WINNERS[history[at]], "coup_id": ids[at]}
        | pairs_of([at])
        for at in range(first, len(history))
    ]
    roads = {"bead_plate": beads, "big_road": []}

    wins = [at for at, letter in enumerate(history) if letter != "T"]
    sides = [history[at] for at in wins] or ["T"]
    spans = map(range, [0, *wins[1:]], [*wins[1:], len(history)])
    for (column, row), side, coups in zip(lay_out(sides), sides, spans, strict=True):
        if coups and coups[-1] >= first:
            ties = sum(history[at] == "T" for at in coups)
            cell = {"column": column, "row": row, "winner": WINNERS[side], "ties": ties}
            roads["big_road"].append(cell | pairs_of(coups))

    for name, k in DERIVED.items():
        marks = derived_marks(history, k)
        places = lay_out(color for color, _ in marks)
        roads[name] = [
            {"column": column, "row": row, "color": color}
            for (column, row), (color, at) in zip(places, marks, strict=True)
            if at >= first
        ]

    counts = {winner: history[first:].count(letter) for letter, winner in WINNERS.items()}
    counts |= {pair: sum(bead[pair] for bead in beads) for pair in ("player_pair", "banker_pair")}
    return roads | {
        "ask": {"banker": ask(history, "B"), "player": ask(history, "P")},
        "counts": counts | {"coups": len(beads)},
    }


def streaky(rng, length):
    """A history with far more dragon tails, chops and runs of ties than chance would give."""
    history = ""
    while len(history) < length:
        history += rng.choice(["B", "P", "B", "P", "BP", "T"]) * rng.choice([1, 1, 2, 3, 7, 9, 14])
    return history[:length]
