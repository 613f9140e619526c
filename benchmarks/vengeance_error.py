"""How far the With a Vengeance model is from the full rules: python -m benchmarks.vengeance_error

It takes a few minutes and about 1 GB. Every figure is seeded, and none depends on the machine.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import count, islice
from random import Random
from statistics import mean

import numpy as np

from benchmarks.vengeance import position_in_play
from odds import Estimate
from odds.stopping.strategy import stay_at
from odds.vengeance import Position
from odds.vengeance.analysis import MODEL_ERRORS
from odds.vengeance.assumptions import is_simplified
from odds.vengeance.budget import ONE_ANSWER
from odds.vengeance.rules.cards import ZERO, full_deck
from odds.vengeance.solver import states
from odds.vengeance.solver.packing import hand_of
from odds.vengeance.solver.plan import (
    HIT,
    Budget,
    Plan,
    best_plan,
    closest_model,
    exact_plan,
    predicted_states,
    seeing_plan,
)
from odds.vengeance.solver.round import Round
from odds.vengeance.strategies.policy import StrategyRound
from tests.reference import vengeance as reference

PAIRS, ROUNDS = 30, 1_000_000
GENEROUS = Budget(states=3_000_000, piles=20_000)


def hit_value(plan: Plan) -> float:
    return float(Round(plan).values([plan.hit_node])[0])


def model_and_exact(actions: str) -> Iterator[tuple[Plan, Plan]]:
    """Positions in play on which a model is used, but which a far larger budget can solve."""
    for seed in count():
        position = position_in_play(seed, actions)
        if actions == "give_away":  # With one deck, only targets use the model.
            if seeing_plan(best_plan(position, ONE_ANSWER), ONE_ANSWER).sees_pile:
                continue
            model = closest_model(position, ONE_ANSWER)
        elif predicted_states(position) <= GENEROUS.states:
            model = best_plan(position, ONE_ANSWER)
        else:
            continue
        if model.model and (exact := exact_plan(position, GENEROUS)):
            yield model, exact


def errors_of_the_pile_as_shown() -> Iterator[float]:
    """For staying at a bust chance of a fifth, where only a far larger budget shows it all."""
    rule = stay_at(Fraction(1, 5), "bust_next_card")
    for seed in count():
        plan = best_plan(position_in_play(seed, "give_away"), ONE_ANSWER)
        plan = seeing_plan(plan, ONE_ANSWER)
        if not plan.sees_pile and (seeing := seeing_plan(plan, GENEROUS)).sees_pile:
            shown, true = (
                float(each.outcomes(each.policy_of(rule), HIT, False).expected_score)
                for each in map(StrategyRound, (plan, seeing))
            )
            yield abs(shown - true)


def thinned_two_decks(actions: str) -> Iterator[tuple[Plan, Plan]]:
    """The model and the full rules on 25 to 60 cards of two decks. Half aim to reach a score."""
    for seed in count():
        random = Random(seed)
        hand = random.sample(range(1, 14), random.randint(2, 4))
        rest = (full_deck(2) - dict.fromkeys(map(str, hand), 1)).elements()
        position = Position(
            hand,
            draw_pile=random.sample(rest, random.randint(25, 60)),
            deck_count=2,
            actions=actions,
            objective=f"reach:{sum(hand) + random.randint(1, 25)}"
            if seed % 2
            else "expected_score",
        )
        if predicted_states(position) <= 2 * ONE_ANSWER.states:
            model = closest_model(position, ONE_ANSWER)
            if is_simplified(model) and (exact := exact_plan(position, GENEROUS)):
                yield model, exact


def report_two_decks(actions: str) -> None:
    values = (map(hit_value, plans) for plans in islice(thinned_two_decks(actions), PAIRS))
    errors = [abs(model / exact - 1) for model, exact in values if exact]
    print(
        f"{actions}, {len(errors)} thinned two-deck piles: mean {mean(errors):.2%}, worst "
        f"{max(errors):.2%}; a warning comes within {MODEL_ERRORS[actions]:.1%}",
        flush=True,
    )


def simulated(plan: Plan) -> Estimate:
    """The mean score of the model's choices, played out by the full rules."""
    graph, round_ = plan.main, Round(plan, with_advantages=True)
    nodes = graph.nodes(states.DRAW)
    nodes = nodes[graph.states[nodes, 1] >> states.OWED & 7 == 0]
    words = graph.states[nodes, 2:3] + plan.main.modifiers
    words, firsts = np.unique(words, return_index=True)
    advantages = round_.advantages()[nodes].ravel()[firsts] * float(round_.utility.unit)
    gains = {
        reference.plus(hand_of(word).elements()): advantage
        for word, advantage in zip(words.tolist(), advantages.tolist(), strict=True)
    }

    def worth(table: reference.Table) -> float:
        gain = 0.0 if table.stayed else gains.get(table.hand, 0.0)
        return float(reference.score(table.hand) + (gain if ZERO in table.hand else max(gain, 0)))

    def hits(table: reference.Table) -> bool:
        return bool(gains.get(table.hand, 20 - reference.score(table.hand)) > 0)

    random = Random(0)
    scores = [
        reference.play(plan.position, hits, lambda tables: max(tables, key=worth), random)
        for _ in range(ROUNDS)
    ]
    return Estimate.of_mean(sum(scores), sum(score**2 for score in scores), ROUNDS)


def main() -> None:
    for actions in ("give_away", "self"):
        pairs = islice(model_and_exact(actions), PAIRS)
        errors = [abs(hit_value(model) - hit_value(exact)) for model, exact in pairs]
        print(f"{actions}, {PAIRS} positions: mean {mean(errors):.3f}, worst {max(errors):.3f}")
        report_two_decks(actions)
    errors = list(islice(errors_of_the_pile_as_shown(), PAIRS))
    print(f"the pile as shown, {PAIRS} positions: mean {mean(errors):.3f}, worst {max(errors):.3f}")
    for hand in ("", "zero 5 9 -4"):
        position = Position(hand, actions="self")
        plan = closest_model(position, ONE_ANSWER)
        played = simulated(plan)
        print(
            f"self, full deck, {hand or 'no cards'}: model {hit_value(plan):.3f}, "
            f"simulated {played.value:.3f} ± "
            f"{played.high - played.value:.3f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
