"""When the Big Button's grid reset pays: the fame below which a second flip is better."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from odds.fliptoons.analysis import Fames
from odds.fliptoons.appraisal import Amount, Appraiser, Prospect
from odds.fliptoons.objective import Reach, Win

WIN_SIMPLIFICATION = (
    "For the re-flip, the opponents' fames are unseen and independent of yours, dogs, camels and "
    "foxes see only the market, and a tie is shared."
)


def second_flip(appraiser: Appraiser, prospect: Prospect) -> tuple[Fames, Amount]:
    """The fame of a second flip, and the fame below which to take it."""
    objective, context = appraiser.objective, prospect.context
    if not isinstance(objective, Win):
        fames = appraiser.fames(prospect)
        return fames, Fraction(objective.target) if isinstance(objective, Reach) else fames.mean()
    seats = [(prospect.deck, context.dismissed, context.button_face_down)]
    seats += [(each.deck, each.dismissed, each.button_face_down) for each in objective.opponents]
    mine, *theirs = (
        appraiser.fames(
            Prospect(
                deck,
                context.replace(
                    opponents=None,
                    dismissed=dismissed,
                    button_face_down=down,
                    critics_choice=seat == objective.critics_choice,
                ),
            )
        )
        for seat, (deck, dismissed, down) in enumerate(seats)
    )
    return mine, Fraction(_least_fame_to_keep(mine.weights, [each.weights for each in theirs]))


def _least_fame_to_keep(mine: Mapping[int, int], theirs: Sequence[Mapping[int, int]]) -> int:
    shares = {fame: _share_of_win(fame, theirs) for fame in range(min(mine), max(mine) + 1)}
    anew = sum(shares[fame] * weight for fame, weight in mine.items()) / sum(mine.values())
    return next(fame for fame, share in shares.items() if share >= anew)


def _share_of_win(fame: int, theirs: Sequence[Mapping[int, int]]) -> Fraction:
    ties = [Fraction(1)]  # The chance that no one is ahead and exactly so many are level.
    for weights in theirs:
        total = sum(weights.values())
        level = Fraction(weights.get(fame, 0), total)
        below = Fraction(sum(weight for other, weight in weights.items() if other < fame), total)
        ties = [
            same * below + less * level
            for same, less in zip([*ties, Fraction()], [Fraction(), *ties], strict=True)
        ]
    return sum((chance / (tied + 1) for tied, chance in enumerate(ties)), Fraction())
