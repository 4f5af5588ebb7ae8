import numpy as np

from puntobanco.analysis.simulation.sessions.spread import Spread


def test_a_percentile_is_an_amount_that_came_up_however_wide_the_spread():
    spread = Spread(100_000_000)
    spread.add(np.array([100_001_000] * 9))
    spread.add(np.array([0]))
    assert spread.resolution_cents > 1000
    assert (spread.percentile(5), spread.percentile(50)) == (0, 100_001_000)
