"""What a With a Vengeance answer takes for granted."""

from dataclasses import replace

from odds.method import Method, noting
from odds.stopping.position import NO_FRACTIONS
from odds.vengeance.position import Position
from odds.vengeance.rules.cards import MODIFIERS, UNLUCKY_7
from odds.vengeance.solver.plan import Model, Plan

NOT_SAFE = (
    "Staying banks nothing in this game: until the round ends, other players can add to your "
    "hand, take from it or bust it. These values assume that none of them does."
)
GIVE_AWAY = (
    "You hand every modifier and action card to another player.",
    "No one else draws a card or ends the round.",
    NOT_SAFE,
)
ALONE = (
    "You are alone or all the others have busted, so every modifier and action card lands on you, "
    "and Steal and Swap do nothing. Only this makes staying safe."
)
RESHUFFLE = (
    "The discards are reshuffled once at most. If the cards run out after that, the round ends "
    "and your hand is scored."
)
UNLISTED_ACTION = (
    "The Flip Four to which you owe draws is not in `hand` or `table`, so it does not join the "
    "discards when it has resolved."
)
BEST_DISCARDS = (
    "The strategy only hits or stays. A Discard takes the card that best play would lose."
)
SHOWN_BLANKS = (
    "To fit the work budget, a rule that reads the pile is shown one that still holds the cards "
    "that did nothing to you. The cards are dealt as for any other rule."
)
SHOWN_AFTER_UNLUCKY_7 = (
    "To fit the work budget, a rule that reads the pile after Unlucky 7 is shown one that still "
    "holds the cards that you drew and lost. The cards are dealt as for any other rule."
)
TAKES_BONUS = "In Brutal Mode you take the {} for a Flip 7 yourself."
NONE_TO_THE_BUSTED = "You hand no modifier to a busted player, though Brutal Mode allows it."
NO_MODEL_FRACTIONS = (
    "Values are in floating point: fractions would overstate this model's accuracy."
)


def standing_method(position: Position) -> Method:
    """For a hand that cannot hit."""
    if position.actions == "self":
        return Method("exact", (ALONE,))
    return Method("model", (NOT_SAFE,))


def method_for(plan: Plan, *, lacks_fractions: bool = False) -> Method:
    """`exact` only when you are alone and the full rules were solved."""
    alone = plan.position.actions == "self"
    assumptions = [ALONE] if alone else [*GIVE_AWAY]
    if not plan.last_pile:
        assumptions.append(RESHUFFLE)
        if plan.position.forced_draws and not (plan.position.at_work or plan.position.stay_pending):
            assumptions.append(UNLISTED_ACTION)
    if plan.position.brutal:
        takes_bonus = TAKES_BONUS.format(plan.position.rules.bonus)
        assumptions += [takes_bonus, NONE_TO_THE_BUSTED] if alone else [takes_bonus]
    if plan.model and is_simplified(plan):
        assumptions += simplifications(plan, plan.model)
    if lacks_fractions:
        assumptions.append(NO_MODEL_FRACTIONS if alone and plan.model else NO_FRACTIONS)
    return Method("exact" if alone and not plan.model else "model", tuple(assumptions))


def reading_the_pile(method: Method, plan: Plan) -> Method:
    """The same method, for a rule that reads the pile of `plan`."""
    notes = [SHOWN_BLANKS] if plan.skips_blanks else []
    if plan.restarts:
        notes.append(SHOWN_AFTER_UNLUCKY_7)
    return replace(noting(method, *notes), kind="model") if notes else method


def is_simplified(plan: Plan) -> bool:
    """Whether its values can be off. Not if a model only puts back blanks that nothing counts."""
    if plan.model is None:
        return False
    position = plan.position
    counts_blanks = position.actions == "self" or position.forced_draws > 0 or not plan.skips_blanks
    return counts_blanks or UNLUCKY_7 in position.draw_pile + position.discards


def simplifications(plan: Plan, model: Model) -> list[str]:
    """How a model departs from the full rules."""
    position = plan.position
    pile = "draw pile" if plan.last_pile else "reshuffled pile"
    notes = [
        f"To fit the work budget, the {pile} is simplified: a card drawn from it counts as back "
        "in it once it leaves your hand, or at once if it does nothing to you."
    ]
    if not plan.last_pile:
        notes.append("Cards that you lose before the reshuffle are left out of that pile.")
    if model.ignores_reshuffle:
        notes.append("If the draw pile runs out, the round ends with no reshuffle.")
    if position.actions == "self":
        first = "first card" if model.events == 1 else f"first {model.events} cards"
        notes.append(
            f"Of its Unlucky 7, Just One More, Flip Four and Discard, only the {first} that you "
            "draw can take effect."
        )
        if any(card in position.draw_pile + position.discards for card in MODIFIERS):
            notes.append(
                f"You hold at most {model.modifiers} of its modifiers at a time, and they join "
                "your hand as they are drawn, even in a Flip Four."
            )
    elif model.events < position.deck_count:
        notes.append("A second Unlucky 7 from it does nothing.")
    return notes
