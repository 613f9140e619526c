"""What each decision in a log cost."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields, replace
from fractions import Fraction
from typing import Any

from odds.checkpoints import checkpoint
from odds.errors import OddsError, OverBudget
from odds.flip7 import analysis, budget
from odds.flip7.analysis import Analysis
from odds.flip7.position import Position
from odds.flip7.rules.cards import READER
from odds.method import Estimate, Method, Value, least_certain, tidy
from odds.reading.inputs import wants_fractions
from odds.reading.words import folded
from odds.stopping.files.log import Entry, read_log, within_row
from odds.stopping.objective import ObjectiveLike
from odds.stopping.position import TOO_CLOSE
from odds.stopping.results import Review, ReviewedDecision
from odds.stopping.search import loss
from odds.stopping.strategy import Choice
from odds.table.house_rules import RulesLike

COLUMNS = ("seen", *(field.name for field in fields(Position)))

_FOR_ALL_ROWS = ("actions", "deck_count", "objective", "rules")
_MOST_WORK = 3 * budget.MOST_WORK
_SWITCHES = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def review(
    decisions: str | bytes | Sequence[Mapping[str, object]],
    *,
    actions: str = "give_away",
    deck_count: int = 1,
    objective: ObjectiveLike = "expected_score",
    rules: RulesLike = None,
    include: Iterable[str] = (),
) -> Review[Position]:
    """Cost each decision against best play. The log is a list of dicts, or the text of a file.

    A row has `hand` and `decision`, and may have `seen` (cards that are out of the draw pile) and
    any field of a position. The keyword arguments hold for rows that do not say otherwise.

    >>> log = review("hand,seen,decision\\n3 7 10,,stay\\n10 11 12,5 5,stay")
    >>> [round(each.cost, 3) for each in log.decisions]
    [3.517, 0.0]
    """
    if hasattr(decisions, "record"):
        raise OddsError("decisions", "this reviews a log; for a game, use odds.flip7.game.review")
    # Read here, a bad default is not blamed on the first row, and all rows share one utility.
    usual = Position(actions=actions, deck_count=deck_count, objective=objective, rules=rules)
    defaults = {name: getattr(usual, name) for name in _FOR_ALL_ROWS}
    log = read_log(decisions, COLUMNS, READER)
    positions, warnings = [], list(log.warnings)
    for entry in log.entries:  # A bad row is refused before any work is done.
        checkpoint()
        with within_row(entry.index, entry.line):
            positions.append(_position(entry, defaults))
        row = f"line {entry.line}" if entry.line else f"row {entry.index + 1}"
        warnings += [f"{row}, {each}" for each in positions[-1].warnings]
    include = ("fractions",) if wants_fractions(include) else ()
    _check_budget(positions, include)

    analyses = {at: analysis.analyze(at, include=include) for at in dict.fromkeys(positions)}
    rows = tuple(map(_reviewed, log.entries, (analyses[at] for at in positions)))
    if close := [n for n, at in enumerate(positions, 1) if analyses[at].warnings]:
        warnings.append(f"Decision {', '.join(map(str, close))}: {TOO_CLOSE}")
    return Review(
        method=_weakest([each.method for each in analyses.values()]),
        decisions=rows,
        total_cost=_total([row.cost for row in rows]),
        mistakes=sum(float(row.cost) > 0 for row in rows),
        warnings=tuple(warnings),
    )


def _position(entry: Entry, defaults: Mapping[str, Any]) -> Position:
    """A row's position, in which its decision must be legal."""
    given: dict[str, Any] = {name: at for name, at in entry.fields.items() if at is not None}
    if entry.line is not None:
        given = {name: _from_cell(name, text) for name, text in given.items()}
    if "seen" in given:
        table = READER.read(given.get("table", ()), "table")
        given["table"] = table + READER.read(given.pop("seen"), "seen")
    try:
        position = Position(**{**defaults, **given})
    except OddsError as error:
        if "seen" not in entry.fields or "table" in entry.fields:
            raise
        field, detail = (text.replace("table", "seen") for text in (error.field, error.detail))
        raise type(error)(field, detail) from None
    if entry.decision == "hit" and not position.can_hit:
        raise OddsError("decision", "the round is over for this hand, so it cannot hit")
    if entry.decision == "stay" and not position.can_stay:
        raise OddsError("decision", "an empty hand, or one that owes draws, cannot stay")
    return position


def _from_cell(name: str, text: str) -> object:
    word = folded(text)
    if name in ("deck_count", "forced_draws") and word.isascii() and word.isdigit():
        return int(word[:20])
    return _SWITCHES.get(word, text) if name == "freeze_pending" else text


def _check_budget(positions: Sequence[Position], include: Iterable[str]) -> None:
    work, solved = 0, set()
    for done, position in enumerate(positions):
        checkpoint()
        if position not in solved:
            solved.add(position)
            work += analysis.predicted_work(position, include=include)
        if work > _MOST_WORK:
            detail = f"only the first {done} fit in the work budget; split the log there"
            raise OverBudget("decisions", detail)


def _reviewed(entry: Entry, odds: Analysis) -> ReviewedDecision[Position]:
    checkpoint()
    cost = _cost(entry.decision, odds)
    return ReviewedDecision(
        odds.position, entry.line, entry.decision, odds.advice, odds.hit, odds.stay, cost
    )


def _cost(choice: Choice, odds: Analysis) -> Value:
    hit, stay = odds.hit, odds.stay
    if hit is None or stay is None:
        return Fraction(0) if isinstance(odds.best, Fraction) else 0.0
    if isinstance(hit, Fraction) and isinstance(stay, Fraction):
        return max(Fraction(0), hit - stay if choice == "stay" else stay - hit)
    if isinstance(hit, Estimate):
        return loss(hit, stay) if choice == "stay" else loss(stay, hit)
    return 0.0 if choice == odds.advice else tidy(abs(float(hit) - float(stay)))


def _total(costs: list[Value]) -> Value:
    exact = [cost for cost in costs if isinstance(cost, Fraction)]
    if len(exact) == len(costs):
        return sum(exact, Fraction(0))
    total = tidy(sum(map(float, costs)))
    estimates = [cost for cost in costs if isinstance(cost, Estimate)]
    if not estimates:
        return total
    # The rows' errors need not be independent, so their margins add in full.
    below = sum(cost.value - cost.low for cost in estimates)
    above = sum(cost.high - cost.value for cost in estimates)
    return Estimate(total, total - below, total + above)


def _weakest(methods: list[Method]) -> Method:
    """The least certain kind, with every assumption."""
    assumptions = dict.fromkeys(each for method in methods for each in method.assumptions)
    return replace(least_certain(methods), assumptions=tuple(assumptions))
