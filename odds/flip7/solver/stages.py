"""Freeze and Flip Three, reduced to a short list of stages.

Numbers, modifiers and Second Chances are *real* cards: they change the hand. A Freeze or Flip
Three changes only how many more cards are drawn. So between two decisions (a *burst*) all that
matters is in how many ways the action cards can fall around 0, 1, 2, ... real cards, and a stage
is needed for each of those counts, not for each arrangement: 16 for a full deck, not 40.
"""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from odds.flip7.cards import FLIP_THREE_DRAWS

NONE = -1
UNLIMITED = 1000


class Control(NamedTuple):
    """The action cards left in the pile, and what those already drawn still demand.

    A blank is one that does nothing to you: it is handed on, or you are already frozen.
    """

    flip_threes: int
    freezes: int
    blanks: int
    owed: int = 0
    frozen: bool = False

    @property
    def actions_left(self) -> int:
        return self.flip_threes + self.freezes + self.blanks

    def after_real_card(self) -> "Control":
        return self._replace(owed=self.owed - 1)

    def after_flip_three(self) -> "Control":
        owed = self.owed - 1 + FLIP_THREE_DRAWS
        return self._replace(flip_threes=self.flip_threes - 1, owed=owed)

    def after_freeze(self) -> "Control":
        # Actions resolve in the order drawn (R6), so later ones wait behind this for ever.
        return Control(0, 0, self.actions_left - 1, self.owed - 1, frozen=True)

    def after_blank(self) -> "Control":
        return self._replace(blanks=self.blanks - 1, owed=self.owed - 1)


@dataclass
class Stage:
    """One value for every hand: the sum of the terms below, each weighted by a count of ways.

    The counters `banks` and `draws` are keyed on the action cards left, which sets their scale.
    """

    depth: int  # Needed only for hands at most this many real cards from the start.
    source: int = NONE  # Draw a real card, and go on in this stage ...
    source_ways: int = 1
    link: int = NONE  # ... or stop drawing, and decide in this stage ...
    link_ways: int = 0
    link_blanks: int = 0  # (which leaves out this many blanks)
    banks: Counter[int] = field(default_factory=Counter)  # ... or be frozen.
    draws: Counter[int] = field(default_factory=Counter)  # For a card that ends the round.
    run_outs: Counter[tuple[int, bool]] = field(default_factory=Counter)  # By (owed, frozen).
    decides: Control | None = None  # The value is then the better of the sum and staying.


def _burst(start: Control) -> list[Counter[Control]]:
    """For each count of real cards drawn from `start`, the ways to be in each control."""
    levels, level = [], Counter({start: 1})
    while level:
        for actions_left in range(start.actions_left, 0, -1):
            for control in [c for c in level if c.owed and c.actions_left == actions_left]:
                for copies, after in (
                    (control.flip_threes, control.after_flip_three),
                    (control.freezes, control.after_freeze),
                    (control.blanks, control.after_blank),
                ):
                    if copies:
                        level[after()] += level[control] * copies
        levels.append(level)
        level = Counter({c.after_real_card(): ways for c, ways in level.items() if c.owed})
    return levels


class Stages:
    """The stages that some starts need, each after those it reads.

    With `skip_blanks`, decisions are solved as if the pile held no blanks. That is exact while a
    blank only hands the same choice back: if the pile cannot run out, and no strategy sees them.
    """

    def __init__(self, *, skip_blanks: bool) -> None:
        self.all: list[Stage] = []
        self._skip_blanks = skip_blanks
        self._decisions: dict[Control, int] = {}

    def add_start(self, control: Control, depth: int) -> int:
        """Add the value of `control` for hands within `depth` real cards; return its stage."""
        if control.owed == 1 and not (control.frozen or control.blanks):
            # A plain hit: the decision before it has this very burst, so share its stages.
            decision = self.all[self._decision(control._replace(owed=0))]
            return self._append(replace(decision, depth=depth, decides=None))
        return self._append(self._chain(control, depth))

    def _decision(self, control: Control) -> int:
        if control not in self._decisions:
            stage = self._chain(control._replace(owed=1), UNLIMITED, deciding=control)
            stage.decides = control
            if stage.source == NONE:
                stage.source = len(self.all)
            self._decisions[control] = self._append(stage)
        return self._decisions[control]

    def _chain(self, start: Control, depth: int, deciding: Control | None = None) -> Stage:
        """Append a burst's later stages, and return its first."""
        chain = [
            self._stage(level, min(depth + drawn, UNLIMITED), deciding)
            for drawn, level in enumerate(_burst(start))
        ]
        while len(chain) > 1:
            later, earlier = chain.pop(), chain[-1]
            if later.draws or later.banks or later.link_blanks:
                earlier.source = self._append(later)
            elif later.link != NONE:
                earlier.source, earlier.source_ways = later.link, later.link_ways
        return chain[0]

    def _stage(self, level: Counter[Control], depth: int, deciding: Control | None) -> Stage:
        stage = Stage(depth)
        for control, ways in level.items():
            if control.owed:
                stage.draws[control.actions_left] += ways
                if not control.actions_left:
                    stage.run_outs[control.owed, control.frozen] += ways
            elif control.frozen:
                stage.banks[control.actions_left] += ways
            elif control != deciding:  # The kernel itself adds a decision's own value.
                stage.link_blanks = control.blanks if self._skip_blanks else 0
                stage.link = self._decision(
                    control._replace(blanks=control.blanks - stage.link_blanks)
                )
                stage.link_ways = ways
        return stage

    def _append(self, stage: Stage) -> int:
        self.all.append(stage)
        return len(self.all) - 1
