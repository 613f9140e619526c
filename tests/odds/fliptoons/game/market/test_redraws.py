from itertools import combinations, permutations

import pytest

from odds.fliptoons import Context, MarketPosition, advise_market
from odds.fliptoons.rules.dealing import by_rank

MARKET, TOONS = (
    ["horse", "cat", "monkey", "deer", "bear"],
    ["elephant", "turkey", "eagle", "ostrich"],
)


def best_after(redrawn):
    """By every order of the toon deck, with the rest of the turn counted exactly."""
    kept, values = [card for card in MARKET[1:] if card not in redrawn], []
    for dealt in permutations(TOONS, len(redrawn)):
        market, context = [None, *by_rank([*kept, *dealt])], Context(toon_deck=[])
        rest = MarketPosition(
            "bee snail horse", fame=7, market=market, actions_left=1, context=context
        )
        values.append(advise_market(rest).turns[0].value)
    return float(sum(values) / len(values))


def test_the_cards_to_redraw_and_their_worth_are_those_of_every_deal():
    turn = MarketPosition("bee snail", fame=10, market=MARKET, context=Context(toon_deck=TOONS))
    answer = advise_market(turn)
    worths = {
        cards: best_after(cards) for n in range(1, 5) for cards in combinations(MARKET[1:], n)
    }
    (best,) = answer.redraws.turns
    assert worths[best.actions[-1].cards] == pytest.approx(max(worths.values()), abs=0.1)
    assert best.value.low < worths[best.actions[-1].cards] < best.value.high < best.value.low + 0.3
    assert answer.redraws.method.kind == "estimate"
    assert advise_market(turn, exact=True).redraws is None
