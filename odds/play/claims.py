"""A record's `rounds`: the scores that its maker claims, held against those that the rules give."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import TypeAlias

from odds.errors import WrongScore
from odds.reading.inputs import read_list, whole_number

Rounds: TypeAlias = Sequence[Sequence[int | None]]
# The cards behind a seat's score in a round, counted from 1, and a few words on them.
Explain: TypeAlias = Callable[[int, int], tuple[tuple[str, ...], str] | None]

MOST_ROUNDS, _LARGEST_CLAIM = 100_000, 10**9


def read_claims(rounds: object, most_players: int) -> Rounds | None:
    """Read `rounds`, shaped as a replay answers them. None claims nothing."""
    if rounds is None:
        return None
    listed = read_list(rounds, "rounds", "rounds, each a list of scores", most=MOST_ROUNDS)
    return [_read_round(row, f"rounds.{at}", most_players) for at, row in enumerate(listed)]


def _read_round(row: object, field: str, most_players: int) -> tuple[int | None, ...]:
    scores = enumerate(read_list(row, field, "scores, one for each seat", most=most_players))
    return tuple(
        score
        if score is None or (type(score) is int and abs(score) <= _LARGEST_CLAIM)
        else whole_number(score, f"{field}.{seat}", -_LARGEST_CLAIM, _LARGEST_CLAIM)
        for seat, score in scores
    )


def check_scores(claimed: Rounds, played: Rounds, explain: Explain) -> None:
    """Refuse the first wrong score in the rounds that both have.

    Call it before refusing a move, as a wrong score in an earlier round is the earlier fault.
    """
    for index, (claims, scores) in enumerate(zip(claimed, played, strict=False)):
        for seat, (claim, score) in enumerate(zip_longest(claims, scores)):
            if claim != score:
                hand, why = explain(index + 1, seat) or (None, "")
                told = f"seat {seat} {_scores(score)}{why}, but the record claims {_claim(claim)}"
                raise WrongScore(
                    f"rounds.{index}.{seat}",
                    f"round {index + 1}: {told}{_hint(claims, played[: index + 1], seat)}",
                ).knowing(round=index + 1, seat=seat, claimed=claim, right=score, hand=hand)


def check_round_count(claimed: Rounds, played: Rounds, outlook: Callable[[], str]) -> None:
    """After the last move. `outlook` says what is awaited, or that the game is over."""
    index = min(len(claimed), len(played))
    if index < len(claimed):
        fault = f"has scores, but the moves do not finish it; {outlook()}"
    elif index < len(played):
        fault = f"is finished, with {', '.join(map(_claim, played[index]))}, but has no scores"
    else:
        return
    raise WrongScore(f"rounds.{index}", f"round {index + 1} {fault}").knowing(round=index + 1)


def _scores(score: int | None) -> str:
    return "has no score" if score is None else f"scores {score}"


def _claim(score: int | None) -> str:
    return "none" if score is None else str(score)


def _hint(claims: Sequence[int | None], played: Rounds, seat: int) -> str:
    """Names two slips that the hand would not explain."""
    if sorted(map(_claim, claims)) == sorted(map(_claim, played[-1])):
        return "; the round's scores are right, but in other seats, so check who plays first"
    totals = [sum(filter(None, column)) for column in zip(*played, strict=True)]
    if totals == list(claims) and claims[seat]:
        return "; those are running totals, where each round's own scores belong"
    return ""
