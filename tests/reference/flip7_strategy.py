"""A strategy played through the plain Flip 7 solver, one full state at a time, in Fractions."""

from collections import Counter, defaultdict
from fractions import Fraction
from types import SimpleNamespace

from tests.reference.flip7 import End, Solver, numbers, score, start


def root(position):
    """The state at a position, before any choice."""
    cards = (position.hand, position.draw_pile, position.discards)
    state = start(*(place.elements() for place in cards), 1, position.freeze_pending)
    return state._replace(draws=position.forced_draws)


def is_decision(state):
    return not isinstance(state, End) and bool(state.hand) and not (state.draws or state.waiting)


class Follower(Solver):
    """Plays as `hits(visible state)` says."""

    def __init__(self, position, hits):
        super().__init__(position.actions, position.objective.worth, position.rules.bonus)
        self.root, self.hits = root(position), hits
        self.best = Solver(position.actions, position.objective.worth, position.rules.bonus)

    def visible(self, state):
        hand, points = state.hand, score(state.hand)
        cards = self.next_cards(state._replace(draws=1))
        ended = [(chance, after) for _, chance, after in cards if isinstance(after, End)]
        going = [(chance, after) for _, chance, after in cards if not isinstance(after, End)]
        mean = sum(chance * end.score for chance, end in ended)
        mean += sum(chance * score(after.hand) for chance, after in going)
        return SimpleNamespace(
            hand=Counter(hand),
            holds=frozenset(numbers(hand)),
            numbers=len(numbers(hand)),
            number_sum=sum(numbers(hand)),
            bonus=sum(int(card) for card in hand if card.startswith("+")),
            x2="x2" in hand,
            second_chance="second_chance" in hand,
            points=points,
            cards_left=len(state.pile or (() if state.reshuffled else state.discards)),
            bust_next_card=sum(chance for chance, end in ended if end.how == "bust"),
            one_card_gain=mean - points,
        )

    def following(self, state):
        if not is_decision(state):
            return super().following(state)
        hits = self.hits(self.visible(state))
        return [(1, state._replace(draws=1) if hits else End(score(state.hand), "banked"))]

    def outcomes(self):
        """The chance of each score, and of each way to end."""
        scores, hows = Counter(), Counter()
        for end, chance in self.ends(self.root).items():
            scores[end.score] += chance
            hows[end.how] += chance
        return dict(scores), hows

    def mistakes(self):
        """For each (hand, wrong choice): the chance to make it, how often, and what that loses."""
        rows = defaultdict(lambda: [Fraction(0)] * 3)
        layer = {(self.root, frozenset()): Fraction(1)}
        while layer:
            following = Counter()
            for (state, made), chance in layer.items():
                steps = self.following(state)
                if is_decision(state):
                    made = frozenset(key for key in made if _can_return(key[0], state.hand))
                    if cost := self.best.value(state) - self.best.value(steps[0][1]):
                        key = (state.hand, "stay" if isinstance(steps[0][1], End) else "hit")
                        rows[key][0] += chance * (key not in made)
                        rows[key][1] += chance
                        rows[key][2] += chance * cost
                        made |= {key}
                for further, after in steps:
                    if not isinstance(after, End):
                        following[after, made] += chance * further
            layer = following
        return dict(rows)


def _can_return(earlier, hand):
    return [card for card in earlier if card != "second_chance"] == [
        card for card in hand if card != "second_chance"
    ]


def as_function(strategy):
    """Rules, read plainly."""

    def holds(name, test, state):
        value = getattr(state, name)
        if isinstance(test, dict):
            bounds = {side: Fraction(str(bound)) for side, bound in test.items()}
            return bounds.get("min", value) <= value <= bounds.get("max", value)
        return value == (set(map(int, test)) if name == "holds" else test)

    def hits(state):
        for rule in strategy["rules"]:
            if all(holds(name, test, state) for name, test in rule["if"].items()):
                return rule["then"] == "hit"
        return strategy["otherwise"] == "hit"

    return hits
