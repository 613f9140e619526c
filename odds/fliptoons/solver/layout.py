"""How the kernels lay out their states and read their rules. See the package for the method."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from odds.fliptoons.rules.effects import LOWEST_FAME
from odds.fliptoons.rules.grid import COLUMNS, HIGHEST_ROW

Words: TypeAlias = NDArray[np.int64]
FlipState: TypeAlias = NDArray[np.int16]
FillState: TypeAlias = NDArray[np.uint32]
Weight: TypeAlias = tuple[int, int]
# Scratch arrays: a parent, a child, cells and counts; then the first three as their fields.
Scratch: TypeAlias = tuple[Words, Words, Words, Words, FlipState, FlipState, FillState]
# The first toon group and the first after them; the toon cards, and their flags; snakes; zebras;
# whether unlike cards share a rank; and the two groups that a tally marks, or BLANK.
Totals: TypeAlias = tuple[int, int, int, int, int, int, int, int, int]

STATE_WORDS = 64  # Room for the longest state of the largest deck.
MOST_TOON_CARDS = 255  # A move keeps its number of ways in a byte.
MOST_COPIES = 17  # The ways to choose among so many are below 2**15, as a factor must be.

# Spots are numbered in reading order, from 3, so that 0 is no spot and `spot % 3` is the column.
FIRST_SLOT = COLUMNS * (1 - HIGHEST_ROW)
FIRST_LOWER_SLOT = FIRST_SLOT + COLUMNS

# A flip state is these fields, then COUNT entries of `where << 8 | group`.
COUNT = 0
FILLED = 1  # Slots.
STEP = 2
ANCHOR = 3  # The spot of the card whose effect STEP carries out.
PREVIOUS = 4  # The previous card's group, plus TURNED if it is face down. It has no entry yet.
PREVIOUS_AT = 5
LEFT = 6  # Cards of the shuffled deck.
QUEUED = 7  # Cards returned under them.
UNNAMED = 8  # Cards dismissed unseen: they are still counted in their groups.
HIDDEN = 9  # Face-down cards.
DISMISSALS = 10
EXTRA_ROWS = 11  # Four bits for each column.
# The next word counts the cards drawn from each own group, in as many bits as the group has cards.
DRAWN_WORD = 3
ENTRIES = 16
TURNED = 128
OVER = 9  # The STEP of a finished flip.
# `where` is a spot or one of these. SHOWN is face up, at a spot that no longer matters.
# So is ANYWHERE, but a zebra can still find a card there, and a turkey can follow one.
ANYWHERE, SHOWN, GONE, DISMISSED, UNDER = 36, 40, 41, 42, 64
# Two groups have no cards. They stand in for a card that only takes up room at its spot.
# Their bits of a set-aside pile count the returned cards and the face-down ones.
BLANK, FACE_DOWN, FIRST_GROUP = 0, 1, 2

# Columns of the table of groups. KIND is -1 for a group of several kinds, and ASIDE_UNIT is 0
# for one that is never set aside.
SIZE, POOL, PLACE, RANK, FLAGS, READS, KIND, GIFT, ASIDE_UNIT, ASIDE_WIDTH = range(10)
OWN, TOON, SEEN = range(3)
# FLAGS: what a group's cards are, and what they need a state to remember.
UNFLIPPABLE = 1
UNDISMISSABLE = 1 << 1
DRAWS_TOON = 1 << 2
RETURNS = 1 << 3
OWES = 1 << 4  # Its place effect can make the flip take one more card.
BUILDS_UP = 1 << 5  # It does so only from the upper row, by starting an extra row.
NEEDS_HOSTS = 1 << 6
NEEDS_LOWEST = 1 << 7
NEEDS_PREVIOUS = 1 << 8
NEEDS_BOTTOM = 1 << 9
NEEDS_OWN_SPOT = 1 << 10
NEEDS_ABOVE, NEEDS_BELOW = 1 << 11, 1 << 12
NEEDS_COLUMN = NEEDS_ABOVE | NEEDS_BELOW
NEEDS_PILE = 1 << 13
NEEDS_BACKS = 1 << 14  # Tells a face-down neighbour from none.
ROAMS = 1 << 15  # It has a place effect, and its fame depends on where it comes to rest.
# Each of the question's kinds that looks at its neighbours has one bit of NEEDS_NEIGHBOURS. The
# cards that it notices have the same bit, NOTICED_SHIFT places higher.
FIRST_NEIGHBOUR_BIT, NOTICED_SHIFT = 16, 16
NEEDS_NEIGHBOURS = ((1 << NOTICED_SHIFT) - 1) << FIRST_NEIGHBOUR_BIT
JOINS = 1 << (FIRST_NEIGHBOUR_BIT + 2 * NOTICED_SHIFT)  # It moves to the previous card's spot.
NEEDS_PLACE = NEEDS_OWN_SPOT | NEEDS_COLUMN | NEEDS_NEIGHBOURS

# A fill state is COUNT and these fields, then COUNT cells.
FAME, TAG, FACTS, CELLS = 1, 2, 3, 4
TAG_BITS = 31
FAME_OFFSET = 1 - LOWEST_FAME  # Keeps the fame of any one card above zero.
# A cell's bits. MARKS holds the cell's spot until the counters are added; then, those next to it.
MARK_BITS = 9
MARKS = (1 << MARK_BITS) - 1
COPIER = 1  # The cow's bit of MARKS.
UPPER_SHIFT, LOWER_SHIFT, MIDDLE_SHIFT, ABOVE_SHIFT, BELOW_SHIFT = 9, 10, 11, 12, 17
POSITION = ((1 << 13) - 1) << MARK_BITS
# A counter keeps its own mark's number and its running fame in place of a position.
BIT_SHIFT, RUNNING_SHIFT = 9, 13
LABEL_SHIFT, LABEL = 22, 127  # A group while the cell is open, and then a kind.
KNOWN, COUNTER, IN_PILE = 1 << 29, 1 << 30, 1 << 31
# A card reads `FACTS << 32 | cell`.
FACE_UP_SHIFT, ANY_DOWN_SHIFT, CROWDED_SHIFT = 32, 38, 39
LEFT_SHIFT, ENOUGH_SHIFT, DISMISSALS_SHIFT = 40, 46, 47

# Columns of the table of kinds. A plain card is worth BASE + EACH * (reading >> SHIFT & MASK).
# From NOTICES on there is a column for each kind: whether this one's bonus looks for it.
BASE, EACH, SHIFT, MASK, HERD, SCOPE, MODE, ODD_IN_PILE, TAG_FIELD = range(9)
# The steps by which a kind is all dealt, and can be scored. BY_NAME is set, in every row, if the
# copies of a kind must be scored together.
KNOWN_AT, READY, BY_NAME, NOTICES = range(9, 13)
NOBODY = 0  # The kind of a face-down card. The kinds that a question holds are numbered from 1.
# SCOPE: the cards that a counting card looks at. MODE: how it counts those that it notices.
PLAIN, NEAR, GRID, PILE = range(4)
EVERY_CARD, EVERY_NAME, ONCE, ONCE_IF_TWICE, PAIRS, BEST = range(6)

# The fields of one step of the fill.
STEP_GROUP, STEP_KIND, COPIES, UNDEALT, ADDS_COUNTERS, KEEPS, NUMBER = range(7)


def spot_number(row: int, column: int) -> int:
    return FIRST_SLOT + COLUMNS * row + column
