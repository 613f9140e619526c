"""The arrays that the model's kernels share.

A lane is how a seat's round ends: lane 0 is a bust, and lane `1 + n` is `n` more points than now.
`first[seat, lane]` and `later[seat, lane, jump]` are the chains of `outlook.py`, and
`ends[seat, lane]` is where a seat's plan stops. `race[a, b]` is the heads-up chance that total `a`
beats total `b` from the start of a round; totals are shifted so that its size is the target.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float32]
Copies: TypeAlias = NDArray[np.uint8]
Integers: TypeAlias = NDArray[np.int64]

LANES = 96
JUMPS = 32  # A later card moves a hand up by fewer lanes than this.
TINY = 1e-7  # About the precision of a chance.

# The columns of `seats`.
TOTAL, SCORE, CAN_HIT, CAN_STAY, FORCED_DRAWS, FREEZE_PENDING = range(6)
