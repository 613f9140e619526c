"""Freeze and Flip Three, reduced to a short list of stages.

Numbers, modifiers and Second Chances are *real* cards: they change the hand. A Freeze or Flip
Three changes only how many more cards are drawn. So between two decisions (a *draw run*) all that
matters is in how many ways the action cards can fall around 0, 1, 2, ... real cards, and a stage
is needed for each of those counts, not for each arrangement: 16 for a full deck, not 40.
"""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from odds.flip7.rules.cards import FLIP_THREE_DRAWS

NONE = -1
UNLIMITED = 1000


class ActionState(NamedTuple):
    """The action cards left in the pile, and what those already drawn still force.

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

    def after_real_card(self) -> "ActionState":
        return self._replace(owed=self.owed - 1)

    def after_flip_three(self) -> "ActionState":
        owed = self.owed - 1 + FLIP_THREE_DRAWS
        return self._replace(flip_threes=self.flip_threes - 1, owed=owed)

    def after_freeze(self) -> "ActionState":
        # Actions resolve in the order drawn (R6), so later ones wait behind this for ever.
        return ActionState(0, 0, self.actions_left - 1, self.owed - 1, frozen=True)

    def after_blank(self) -> "ActionState":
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
    decides: ActionState | None = None  # The value is then the better of the sum and staying.


def _draw_run(start: ActionState) -> list[Counter[ActionState]]:
    """For each count of real cards drawn from `start`, the ways to be in each action state."""
    levels, level = [], Counter({start: 1})
    while level:
        for actions_left in range(start.actions_left, 0, -1):
            for state in [c for c in level if c.owed and c.actions_left == actions_left]:
                for copies, after in (
                    (state.flip_threes, state.after_flip_three),
                    (state.freezes, state.after_freeze),
                    (state.blanks, state.after_blank),
                ):
                    if copies:
                        level[after()] += level[state] * copies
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
        self._decisions: dict[ActionState, int] = {}

    def add_start(self, state: ActionState, depth: int) -> int:
        """Add the value of `state` for hands within `depth` real cards; return its stage."""
        if state.owed == 1 and not (state.frozen or state.blanks):
            # A plain hit: the decision before it has this very draw run, so share its stages.
            decision = self.all[self._decision(state._replace(owed=0))]
            return self._append(replace(decision, depth=depth, decides=None))
        return self._append(self._chain(state, depth))

    def _decision(self, state: ActionState) -> int:
        if state not in self._decisions:
            stage = self._chain(state._replace(owed=1), UNLIMITED, deciding=state)
            stage.decides = state
            if stage.source == NONE:
                stage.source = len(self.all)
            self._decisions[state] = self._append(stage)
        return self._decisions[state]

    def _chain(self, start: ActionState, depth: int, deciding: ActionState | None = None) -> Stage:
        """Append a draw run's later stages, and return its first."""
        chain = [
            self._stage(level, min(depth + drawn, UNLIMITED), deciding)
            for drawn, level in enumerate(_draw_run(start))
        ]
        while len(chain) > 1:
            later, earlier = chain.pop(), chain[-1]
            if later.draws or later.banks or later.link_blanks:
                earlier.source = self._append(later)
            elif later.link != NONE:
                earlier.source, earlier.source_ways = later.link, later.link_ways
        return chain[0]

    def _stage(
        self, level: Counter[ActionState], depth: int, deciding: ActionState | None
    ) -> Stage:
        stage = Stage(depth)
        for state, ways in level.items():
            if state.owed:
                stage.draws[state.actions_left] += ways
                if not state.actions_left:
                    stage.run_outs[state.owed, state.frozen] += ways
            elif state.frozen:
                stage.banks[state.actions_left] += ways
            elif state != deciding:  # The kernel itself adds a decision's own value.
                stage.link_blanks = state.blanks if self._skip_blanks else 0
                stage.link = self._decision(state._replace(blanks=state.blanks - stage.link_blanks))
                stage.link_ways = ways
        return stage

    def _append(self, stage: Stage) -> int:
        self.all.append(stage)
        return len(self.all) - 1
