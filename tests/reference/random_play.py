"""Bots that hit with some chance, through the plain solvers of both editions, in Fractions.

`hits` gives the chance. Every card is followed, so nothing here knows what a blank is.
"""

from collections import Counter, defaultdict
from fractions import Fraction

from tests.reference import vengeance
from tests.reference.flip7 import End, score
from tests.reference.flip7_strategy import Follower, is_decision


def mistakes(start, steps):
    """For each (hand, wrong choice): the chance to make it, how often, and what that loses.

    `steps(state)` lists (chance, next state or None, that row's key or None, its cost).
    """
    rows = defaultdict(lambda: [Fraction(0)] * 3)
    layer = {(start, frozenset()): Fraction(1)}
    while layer:
        following = Counter()
        for (state, made), chance in layer.items():
            for further, after, key, cost in steps(state):
                if further and cost:
                    rows[key][0] += chance * further * (key not in made)
                    rows[key][1] += chance * further
                    rows[key][2] += chance * further * cost
                if further and after:
                    following[after, made | {key} if cost else made] += chance * further
        layer = following
    return dict(rows)


class RandomFollower(Follower):
    def following(self, state):
        if not is_decision(state):
            return super().following(state)
        chance = Fraction(self.hits(self.visible(state)))
        both = (chance, state._replace(draws=1)), (1 - chance, End(score(state.hand), "banked"))
        return [each for each in both if each[0]]

    def mistakes(self):
        def steps(state):
            for chance, after in self.following(state):
                is_end = isinstance(after, End)
                cost = is_decision(state) and self.best.value(state) - self.best.value(after)
                yield chance, not is_end and after, (state.hand, "stay" if is_end else "hit"), cost

        return mistakes(self.root, steps)


class RandomRound(vengeance.Round):
    def _is_choice(self, table):
        return not (table.todo or table.stayed or table.must_hit()) and table.ready_to_draw().pile

    def _turn(self, table):
        if not self._is_choice(table):
            return super()._turn(table)
        chance, results = Fraction(self.hits(table)), Counter()
        for share, ends in (
            (chance, self.results(table.hitting())),
            (1 - chance, self._scored(table)),
        ):
            results.update({end: share * each for end, each in ends.items() if share})
        return results

    def mistakes(self):
        return mistakes(self.start, self._steps)

    def _best_value(self, table):
        return self.value(self.best.results(table))

    def _steps(self, table):
        if vengeance.has_busted(table.hand) or len(vengeance.numbers(table.hand)) == 7:
            return
        if self._is_choice(table):
            chance, best = Fraction(self.hits(table)), self._best_value(table)
            hit = table.hitting()
            yield chance, hit, (table.hand, "hit"), best - self._best_value(hit)
            yield 1 - chance, None, (table.hand, "stay"), best - self.value(self._scored(table))
        elif not table.todo:
            if not table.stayed and table.ready_to_draw().pile:
                yield 1, table.hitting(), None, 0
        elif table.todo[0] == ("draw",):
            table = table.ready_to_draw()
            for card, copies in Counter(table.pile).items():
                yield Fraction(copies, len(table.pile)), table.after_drawing(card), None, 0
        else:
            yield 1, max(table.choices_in_playing(self.alone), key=self._best_value), None, 0
