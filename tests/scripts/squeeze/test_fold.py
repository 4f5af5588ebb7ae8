import math

import pytest


def test_the_lifted_corner_lands_where_it_is_pulled_from_any_direction(node):
    pulls = [
        {"x": length * math.cos(angle), "y": length * math.sin(angle)}
        for length in (0.5, 2, 5)
        for angle in map(math.radians, range(0, 360, 15))
    ]
    faces = node.evaluate(
        """async (pulls) => {
            const { foldOf, outlinesOf } = await import("/static/js/squeeze/fold.js");
            return pulls.map((pull) => outlinesOf(foldOf(pull)).face);
        }""",
        pulls,
    )
    for pull, face in zip(pulls, faces, strict=True):
        length = math.hypot(*pull.values())
        x, y = pull["x"] / length, pull["y"] / length
        hindmost = -(2.2 * abs(x) + 3.2 * abs(y) + 0.3)  # of a 5 by 7 card with 0.3 corners
        tip = max(point["x"] * x + point["y"] * y for point in face)
        assert tip == pytest.approx(hindmost + length, abs=0.01)
