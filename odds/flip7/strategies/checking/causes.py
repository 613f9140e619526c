"""What a simulator whose scores do not fit may have done instead."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from math import log

from odds.cards import Cards
from odds.distribution import Distribution
from odds.errors import OddsError
from odds.flip7 import budget
from odds.flip7.position import Position
from odds.flip7.rules.cards import ACTIONS, MODIFIERS
from odds.flip7.rules.rulebook import RULEBOOK
from odds.flip7.rules.scoring import points
from odds.flip7.solver.hands import Scoring
from odds.flip7.strategies.checking.rating import solved_outcomes
from odds.flip7.strategies.named import HIT_IF_PROTECTED
from odds.flip7.strategies.policy import Agent, round_for
from odds.flip7.strategies.state import VOCABULARY
from odds.method import Value
from odds.stopping.bots import Bot
from odds.stopping.outcomes import Outcomes
from odds.stopping.results import Cause
from odds.stopping.sample import check_fit
from odds.stopping.strategy import Between, Condition, Rule, Rules
from odds.table.cards import FLIP7_BONUS

MOST_WORK = 2 * budget.MOST_WORK
_LIMITED = {"points": "number_sum", "number_sum": "points"}

_SCORINGS: dict[str, tuple[str, Scoring]] = {
    "no_flip7_bonus": (
        "A Flip 7 does not get its {bonus} points.",
        lambda total, x2, plus, _: points(total, x2, plus),
    ),
    "flip7_bonus_twice": (
        "A Flip 7 gets its {bonus} points twice.",
        lambda total, x2, plus, bonus: points(total, x2, plus, 2 * bonus),
    ),
    "x2_doubles_plus_cards": (
        "x2 doubles the plus cards too. It should double only the numbers.",
        lambda total, x2, plus, bonus: points(total + plus, x2, 0, bonus),
    ),
    "x2_doubles_flip7_bonus": (
        "x2 doubles the Flip 7 bonus too. It should double only the numbers.",
        lambda total, x2, plus, bonus: points(total + bonus, x2, plus),
    ),
    "x2_doubles_everything": (
        "x2 doubles the whole score. It should double only the numbers.",
        lambda total, x2, plus, bonus: points(total + plus + bonus, x2, 0),
    ),
    "x2_ignored": (
        "x2 doubles nothing.",
        lambda total, x2, plus, bonus: points(total, 0, plus, bonus),
    ),
    "plus_cards_ignored": (
        "The plus cards add nothing.",
        lambda total, x2, plus, bonus: points(total, x2, 0, bonus),
    ),
}
_MISSING = {
    "no_action_cards": ("The deck has no Freeze, Flip Three or Second Chance.", ACTIONS),
    "no_modifiers": ("The deck has no plus cards and no x2.", MODIFIERS),
    "numbers_only": ("The deck has only the number cards.", (*ACTIONS, *MODIFIERS)),
    "no_zero": ("The deck has no 0.", ("0",)),
}
_OTHER_ACTIONS = {
    "give_away": ("self", "Each Freeze and Flip Three lands on the player, as when playing alone."),
    "self": ("give_away", "Each Freeze and Flip Three is handed on, or does nothing."),
}


@dataclass(frozen=True)
class _Suspect:
    code: str
    detail: str
    position: Position
    agent: Agent
    scoring: Scoring = points


def likely_causes(
    position: Position,
    agent: Agent,
    outcomes: Outcomes,
    counts: Mapping[int, int],
    significance: float,
) -> tuple[tuple[Cause, ...], tuple[str, ...]]:
    """The single faults under which `counts` fit, the likeliest first; or else a warning.

    `outcomes` are what the scores should have been.
    """
    tried: list[tuple[str, str, Distribution[Value]]] = []
    untried, work = [], 0
    if without := _without_busts(outcomes):
        tried.append(("busts_left_out", "Rounds that bust are left out. Count each as 0.", without))
    for each in _suspects(position, agent):
        found, cost = None, round_for(each.position, each.agent).work
        if work + cost <= MOST_WORK:
            found = solved_outcomes(each.position, each.agent, each.scoring)
        if found:
            work += cost
            tried.append((each.code, each.detail, found.distribution))
        else:
            untried.append(each.code)
    fitting = []
    for code, detail, exact in tried:
        if (fit := check_fit(counts, exact, significance)).fits:
            likelihood = sum(count * log(float(exact[score])) for score, count in counts.items())
            fitting.append((round(likelihood, 6), Cause(code, detail, fit.p_value)))
    causes = tuple(cause for _, cause in sorted(fitting, key=lambda each: -each[0]))
    warning = f"None of the {len(tried)} usual faults that were tried explains these scores alone."
    if untried:
        warning += f" Past the work budget: {', '.join(untried)}."
    return causes, () if causes else (warning,)


def _without_busts(outcomes: Outcomes) -> Distribution[Value] | None:
    if not 0 < (bust := float(outcomes.bust)) < 1:
        return None
    kept = {at: float(chance) for at, chance in outcomes.distribution.items()}
    kept[0] -= bust
    return Distribution({at: max(0.0, chance) / (1 - bust) for at, chance in kept.items()})


def _suspects(position: Position, agent: Agent) -> Iterator[_Suspect]:
    """The commonest first."""
    if not position.can_hit:
        return
    actions, detail = _OTHER_ACTIONS[position.actions]
    detail += f" That is no fault: check it with actions set to {actions}."
    yield _Suspect("actions", detail, replace(position, actions=actions), agent)  # type: ignore[arg-type]
    if isinstance(agent, Bot) and (agent.counts_cards or VOCABULARY.sees_pile(agent.features)):
        return  # Each suspect would be millions of questions.
    if isinstance(agent, Rules):
        for code, detail, misread in _misread(agent):
            if misread.rules != agent.rules:
                yield _Suspect(code, detail, position, misread)
    rules = position.rules
    if rules.bonus != FLIP7_BONUS:
        detail = f"A Flip 7 gets the printed {FLIP7_BONUS} points, and not rules.bonus."
        printed = replace(position, rules=replace(rules, bonus=FLIP7_BONUS))
        yield _Suspect("printed_bonus", detail, printed, agent)
    if rules.missing:
        pile, whole = position.draw_pile + rules.missing, replace(rules, missing=Cards())
        detail = "The cards in rules.missing are still in the deck."
        yield _Suspect(
            "none_missing", detail, replace(position, draw_pile=pile, rules=whole), agent
        )
    for code, (detail, scoring) in _SCORINGS.items():
        yield _Suspect(code, detail.format(bonus=rules.bonus), position, agent, scoring)
    for code, (detail, cards) in _MISSING.items():
        pile = position.draw_pile - {card: position.draw_pile[card] for card in cards}
        if pile and pile != position.draw_pile:
            yield _Suspect(code, detail, replace(position, draw_pile=pile), agent)
    deck = RULEBOOK.deck(position.deck_count, rules)
    if position.draw_pile == deck - position.hand - position.table - position.discards:
        decks = 3 - position.deck_count
        try:
            other = replace(position, deck_count=decks, draw_pile=None)  # type: ignore[arg-type]
        except OddsError:
            return  # One deck has too few of the cards that are out.
        detail = f"It plays with {'one deck' if decks == 1 else 'two decks'}: set deck_count."
        yield _Suspect("deck_count", detail, other, agent)


def _misread(strategy: Rules) -> Iterator[tuple[str, str, Rules]]:
    def changed(change: Callable[[Between], Condition]) -> Rules:
        def each(test: Condition) -> Condition:
            return change(test) if isinstance(test, Between) and test.feature in _LIMITED else test

        rules = (Rule(tuple(map(each, rule.conditions)), rule.then) for rule in strategy.rules)
        return Rules(tuple(rules), strategy.otherwise)

    def shifted(step: int, test: Between) -> Between:
        bounds = (None if bound is None else bound + step for bound in (test.low, test.high))
        return Between(test.feature, *bounds)

    slip = "Its threshold is one point too {}: look at > and >=."
    yield "threshold_one_higher", slip.format("high"), changed(partial(shifted, 1))
    yield "threshold_one_lower", slip.format("low"), changed(partial(shifted, -1))
    detail = "Its threshold mixes up the whole score and the sum of the numbers."
    swapped = changed(lambda test: replace(test, feature=_LIMITED[test.feature]))
    yield "threshold_on_other_total", detail, swapped
    others = tuple(rule for rule in strategy.rules if rule != HIT_IF_PROTECTED)
    if others == strategy.rules:
        detail = "It always hits while it holds a Second Chance."
        rules = (HIT_IF_PROTECTED, *others)
        yield "hits_on_second_chance", detail, Rules(rules, strategy.otherwise)
    else:
        detail = "It stays at its threshold even with a Second Chance."
        yield "stays_on_second_chance", detail, Rules(others, strategy.otherwise)
