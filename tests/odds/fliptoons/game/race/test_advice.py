from collections import Counter
from itertools import permutations

import pytest

from odds.errors import OddsError, OverBudget
from odds.fliptoons import Context, GamePosition, MarketPosition, advise_game, advise_solo
from odds.fliptoons.arena.bots import advisor, greedy
from odds.fliptoons.arena.loop import SeededGame
from odds.fliptoons.game.race import candidates as race
from odds.fliptoons.rules.cards import CARDS
from odds.fliptoons.rules.market import cards_of
from odds.fliptoons.rules.turns import in_words
from tests.reference import fliptoons as reference

MARKET = "eagle butterfly goat rooster bull"


def table(*decks, toons=None, **fields):
    players = [deck if isinstance(deck, dict) else {"deck": deck} for deck in decks]
    return GamePosition(
        players, context=Context(toon_deck=toons), **{"fame": 5, "market": MARKET} | fields
    )


def wins(answer):
    return [seat.win for seat in answer.players]


def final_markets(kept, toons, discards_ends):
    """By every order of the toon deck."""
    for order in map(list, permutations(toons)):
        market = list(kept)
        for ends in (False, True)[: 1 + discards_ends]:
            market = market[1:-1] if ends else market
            while len(market) < 5 and order:
                market.append(order.pop())
            market.sort(key=lambda card: CARDS[card].rank)
        yield Counter(market)


@pytest.mark.parametrize(
    ("decks", "me", "award", "toons"),
    [
        (["dog eagle bee", "goat sheep bee bee"], 0, None, "dog lion cow"),
        (["eagle snail goat", "camel camel eagle"], 1, 0, "camel"),
        (["dog eagle", "goat snail bee bee", "camel sheep eagle"], 2, 1, "camel camel lion"),
    ],
)
def test_the_last_turn_equals_every_refill_and_every_combination_of_flips(decks, me, award, toons):
    market = ["ostrich", "dog", "camel", "deer", "bear"]
    ending = {"last_round": True, "critics_choice": award}
    answer = advise_game(table(*decks, me=me, fame=4, market=market, toons=toons, **ending))
    assert (answer.method.kind, len(answer.turns)) == ("exact", 3)
    for turn in answer.turns:
        piles = [turn.deck if n == me else Counter(deck.split()) for n, deck in enumerate(decks)]
        markets = list(final_markets([*filter(None, turn.market)], toons.split(), len(decks) == 2))
        chances = [reference.final_flip(piles, each, award)[me] for each in markets]
        assert turn.win == sum(chances) / len(chances)
    assert 0 < answer.players[me].win == max(turn.win for turn in answer.turns) < 1
    assert sum(wins(answer)) == 1


def test_past_its_budget_the_last_turn_is_an_estimate_close_to_the_count(monkeypatch):
    last = table("starter lion horse", "starter elephant sheep", critics_choice=1, fame=7)
    exact = advise_game(last, exact=True)
    monkeypatch.setattr(race, "exact_wins", lambda *_: None)
    sampled = advise_game(last)
    assert (sampled.method.kind, sampled.method.trials) == ("estimate", 2048)
    for estimate, win in zip(wins(sampled), wins(exact), strict=True):
        assert win - 0.04 < estimate.low < win < estimate.high < win + 0.04
    with pytest.raises(OverBudget):
        advise_game(last, exact=True)


def test_fame_of_30_means_the_last_round_and_names_the_award():
    def ending(mine, theirs, **fields):
        position = table(
            {"deck": "starter", "fame": mine}, {"deck": "starter", "fame": theirs}, **fields
        )
        return position.last_round, position.critics_choice

    assert ending(None, None) == (False, None)
    assert ending(None, None, fame=31) == (True, 0)
    assert ending(29, None, fame=31) == (False, None)  # A firefly's 2 are no score.
    assert ending(30, 33) == (True, 1)
    assert ending(30, 30) == ending(None, 30, fame=30, last_round=True) == (True, None)
    assert ending(None, None, fame=31, last_round=True) == (True, None)
    assert ending(None, 31, fame=35, last_round=True) == (True, 0)


def test_a_rival_who_is_yet_to_buy_leaves_nothing_exact_and_gains_by_it():
    decks = "starter lion horse", {"deck": "starter lion horse", "fame": 20}
    waits, has_bought = (
        advise_game(table(*decks, last_round=True, first_player=n)) for n in (0, 1)
    )
    assert (waits.method.kind, has_bought.method.kind) == ("estimate", "exact")
    assert wins(waits)[1].low > wins(has_bought)[1]


def test_a_better_deck_wins_more_from_any_seat():
    decks = ["starter", "starter lion elephant bear", "starter goat"]
    first = advise_game(table(*decks, me=2))
    moved = advise_game(table(*decks[1:], decks[0], me=1))
    assert wins(moved) == [*wins(first)[1:], wins(first)[0]]
    assert 1 > wins(first)[1].value > 0.5 > wins(first)[0].value > 0
    assert sum(map(float, wins(first))) == pytest.approx(1, abs=1e-4)


def test_a_pig_goes_to_the_leader_by_its_seat_at_the_table():
    decks = "bee bee", "starter lion", "starter lion"
    last = table(*decks, me=2, fame=3, market="pig", critics_choice=1)
    assert advise_game(last).turns[0].summary == "hire pig for 3, give pig to seat 1"


def test_a_horse_redraws_what_blocks_a_better_card():
    position = table(
        "starter", "starter", fame=7, market="horse monkey deer bear cow", toons="2 elephants"
    )
    redraw = next(turn for turn in advise_game(position).turns if turn.resume)
    assert (redraw.resume.fame, redraw.resume.actions_left) == (4, 1)
    assert redraw.actions[-1].action == "redraw"
    then = table(
        *(redraw.deck, "starter"), fame=4, actions_left=1, toons="elephant",
        market=[None, "elephant", *filter(None, redraw.market)][:5],
    )  # fmt: skip
    assert advise_game(then).turns[0].summary == "hire elephant for 4"
    assert redraw == advise_game(position).turns[0]


def test_a_crows_refill_is_worth_the_card_that_it_can_bring():
    def value(toons):
        position = table(
            "crow bee snail mosquito", "starter", fame=8, face_up="crow", toons=toons,
            market="hippopotamus rhinoceros shark sloth cow",
        )  # fmt: skip
        return max(turn.mean.value for turn in advise_game(position).turns if turn.resume)

    assert value("2 coyotes") > value("2 hens")


def test_the_answer_is_the_arenas_advisor():
    views = []
    SeededGame((1,), 4, players=3).play(*[lambda view: views.append(view) or greedy(view)] * 3)
    for view in [view for view in views if not (view.state.closed or view.state.due)][3::6]:
        state = view.state
        players = [{"deck": state.deck, "dismissed": state.dismissed}]
        players += [{"deck": r.deck, "dismissed": r.dismissed, "fame": r.fame} for r in view.rivals]
        spots = dict.fromkeys(card.spot for card in state.grid)
        grid = [
            {**at._asdict(), "cards": [c.id for c in state.grid if c.spot == at]} for at in spots
        ]
        position = table(
            *players, fame=state.fame, market=state.market, grid=grid, first_player=view.first,
            toons=cards_of(view.toons.elements()), actions_left=state.actions,
        )  # fmt: skip
        assert position.view() == view
        assert advise_game(position).turns[0].summary.startswith(in_words(advisor(view).moves))


@pytest.mark.parametrize(
    ("decks", "fields", "field"),
    [
        (["starter"], {}, "players"),
        (["starter", "bull"], {}, "players.1.deck"),
        (["starter", "frog"], {}, "players.1.deck"),
        (["frog", "starter"], {}, "players.0.deck"),
        (["starter"] * 2, {"me": 2}, "me"),
        (["starter"] * 2, {"critics_choice": 2}, "critics_choice"),
        (["starter"] * 2, {"deck": "starter cow"}, "deck"),
        (["starter"] * 2, {"toons_left": 49}, "toons_left"),
        (["starter"] * 2, {"toons": "bee"}, "context.toon_deck"),
    ],
)
def test_a_bad_table_names_its_field(decks, fields, field):
    with pytest.raises(OddsError) as raised:
        table(*decks, **fields)
    assert raised.value.field == field


def test_a_redraw_that_could_take_a_dog_away_leaves_nothing_exact():
    fields = {"fame": 0, "pending": ["horse"], "last_round": True, "toons": "sheep cat"}
    for rival, kind in (("dog bee snail", "estimate"), ("bee snail", "exact")):
        position = table("horse bee snail", rival, market="ostrich dog goat lion cow", **fields)
        assert advise_game(position).method.kind == kind
    alone = Context(solo=True, toon_deck="2 ostriches, eagle")
    turn = MarketPosition(
        "horse dog", fame=0, pending=["horse"], market="dog goat sheep lion cow", context=alone
    )
    assert advise_solo(turn).method.kind == "model"


def test_the_final_flip_follows_when_no_toon_card_is_left():
    assert table("bee", "snail", market=[], toons_left=0).last_round
