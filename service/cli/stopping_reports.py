"""A hand's odds, verifications and thresholds, for a person at a terminal."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from odds.cards import Cards
from odds.method import Value
from odds.stopping.objective import Reach, Utility
from odds.stopping.outcomes import HandOdds
from odds.stopping.results import Limit, Threshold, Thresholds, ThresholdTable, Verification
from service.cli.text import columns, method_lines, number, percent

_PLACES = 4
_NEIGHBOURS = 4


def cards_text(cards: Cards) -> str:
    return " ".join(cards.elements()) or "no cards"


def amount(value: Value) -> str:
    """Four places, or more for what would otherwise look like nothing."""
    return f"{float(value):.2g}" if 0 < abs(float(value)) < 1e-3 else number(value, _PLACES)


def warning_lines(warnings: tuple[str, ...]) -> str:
    return "\n".join(f"Warning: {warning}" for warning in warnings)


def paragraphs(*blocks: str) -> str:
    return "\n\n".join(filter(None, blocks))


def describe_odds(analysis: HandOdds) -> str:
    position = analysis.position
    unit = "points"
    if isinstance(position.objective, Reach):
        unit = f"to bank {position.objective.target} or more"
    elif isinstance(position.objective, Utility):
        unit = "utility"

    def worth(value: Value | None) -> str:
        if value is None:
            return "not allowed"
        return (
            f"{percent(value) if isinstance(position.objective, Reach) else number(value)} {unit}"
        )

    rows = [
        ("Hand", f"{' '.join(position.hand.elements()) or 'empty'} (score {analysis.score})"),
        ("Bust on the next card", percent(analysis.bust_next_card)),
        ("Bust within three", percent(analysis.bust_in_three)),
        ("Stay", worth(analysis.stay)),
        ("Hit", worth(analysis.hit)),
        ("Advice", analysis.advice),
    ]
    if (bust_in_four := getattr(analysis, "bust_in_four", None)) is not None:  # The sequel's.
        rows[2] = ("Bust within four", percent(bust_in_four))
    if isinstance(analysis.hit, Fraction):
        rows.insert(-1, ("Hit, exactly", str(analysis.hit)))
    if outcomes := analysis.outcomes:
        rows += [
            ("After a hit: mean score", number(outcomes.expected_score)),
            ("After a hit: bust", percent(outcomes.bust)),
            ("After a hit: Flip 7", percent(outcomes.flip7)),
        ]
    blocks = [columns(rows)]
    if analysis.next_card:
        cards = [
            (each.card, percent(each.probability), "bust" if each.busts else worth(each.value))
            for each in analysis.next_card
        ]
        blocks.append(columns([("Next card", "Chance", "Then worth"), *cards]))
    return paragraphs(*blocks, warning_lines(analysis.warnings), method_lines(analysis.method))


def describe_verification(report: Verification[Any]) -> str:
    start = f"{report.piles} real piles" if report.piles else cards_text(report.position.hand)
    rows = [
        ("From", f"{start} ({report.position.actions})"),
        ("Strategy's value", amount(report.value)),
        ("Best play's value", amount(report.optimal)),
        ("Loss", amount(report.loss)),
        ("Expected score", amount(report.expected_score)),
        ("Bust", percent(report.bust)),
        ("Flip 7", percent(report.flip7)),
    ]
    if isinstance(report.value, Fraction):
        rows += [("Value, exactly", str(report.value)), ("Loss, exactly", str(report.loss))]
    mistakes: list[tuple[str, ...]] = [
        (
            cards_text(m.hand),
            f"{100 * m.reach:.3g}%",
            m.chosen,
            m.best,
            amount(m.cost),
            amount(m.loss),
        )
        for m in report.mistakes
    ]
    if mistakes and report.other_mistakes_loss:
        mistakes.append(("all others", "", "", "", "", amount(report.other_mistakes_loss)))
    header = ("Costliest mistakes", "Reached", "Did", "Best", "Cost", "Loss")
    return paragraphs(
        columns(rows),
        columns([header, *mistakes]) if mistakes else "",
        warning_lines(report.warnings),
        method_lines(report.method),
    )


def describe_thresholds(answer: Thresholds[Any]) -> str:
    best, risk = answer.best_stay_at, answer.best_bust_chance
    tables = {
        "by numbers held": answer.by_numbers,
        "by Second Chance": answer.by_second_chance,
        "by both": answer.by_numbers_and_second_chance,
    }
    rated: dict[str, Threshold | ThresholdTable] = {
        f"stay at {best.threshold} points": best,
        f"stay at bust chance {risk.threshold:.0%}": risk,
        **{f"thresholds {name}": table for name, table in tables.items() if table},
    }
    summary = [
        (f"From {cards_text(answer.position.hand)}", "Value", "Loss"),
        ("best play", amount(answer.optimal), "0"),
        *((name, amount(each.value), amount(each.loss)) for name, each in rated.items()),
    ]
    near = [
        (row.threshold, amount(row.value), amount(row.loss))
        for row in answer.stay_at
        if abs(row.threshold - best.threshold) <= _NEIGHBOURS
    ]
    even = answer.break_even
    return paragraphs(
        columns(summary),
        columns([("Stay at", "Value", "Loss"), *near]),
        *(columns(_limit_rows(name, table)) for name, table in tables.items() if table),
        f"This hand stays from a bonus of {even.bonus}, which makes {even.points}." if even else "",
        method_lines(answer.method),
    )


def _limit_rows(name: str, table: ThresholdTable) -> Iterator[tuple[str, str]]:
    yield f"Thresholds {name}", "Stay at"
    for limit in table.limits:
        yield _case(limit), "never" if limit.stay_at is None else str(limit.stay_at)


def _case(limit: Limit) -> str:
    noun = "number" if limit.numbers == 1 else "numbers"
    count = "" if limit.numbers is None else f"{limit.numbers} {noun}"
    second_chance = {None: "", True: "with Second Chance", False: "without"}[limit.second_chance]
    return ", ".join(filter(None, (count, second_chance)))
