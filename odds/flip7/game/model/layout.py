"""The arrays that the model's kernels share.

A `gain` indexes how a seat's round ends: 0 is a bust, and `1 + n` is `n` more points than now.
`first[seat, gain]` and `later[seat, gain, jump]` are the chains of `score_chains.py`, and
`ends[seat, gain]` is where a seat's plan stops. `race[a, b]` is the heads-up chance that total `a`
beats total `b` from the start of a round; totals are shifted so that its size is the target.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float32]

GAINS = 96
JUMPS = 32  # A later card adds fewer points than this.
TINY = 1e-7  # About the precision of a chance.

# The columns of `seats`.
TOTAL, SCORE, CAN_HIT, CAN_STAY, FORCED_DRAWS, FREEZE_PENDING = range(6)
