from collections import Counter
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from benchmarks.fliptoons_market import position_of
from odds.cards import Cards
from odds.errors import OddsError, OverBudget
from odds.fliptoons import Context, MarketPosition, Position, advise_solo, analyze
from odds.fliptoons.arena.bots import advisor, random_bot
from odds.fliptoons.arena.loop import SeededGame
from odds.fliptoons.game.evaluator import candidates_in
from odds.fliptoons.game.market.plays import Play
from odds.fliptoons.game.network.inputs import mean_fame
from odds.fliptoons.game.next_markets import next_markets
from odds.fliptoons.game.sampler import Sample
from odds.fliptoons.rules.cards import CARDS, full_toon_deck
from odds.fliptoons.rules.market import cards_of

OPENING = {"face_up": "starter", "fame": 5, "market": "eagle butterfly goat rooster bull"}


def ranked(cards):
    return sorted(cards, key=lambda card: CARDS[card].rank)


def dealt_tables(kept, toons):
    """The market and the rest of the toon deck after a round's end, for every order."""
    for order in permutations(toons):
        gaps = 5 - len(kept)
        market = ranked([*kept, *order[:gaps]])[1:-1]
        yield [*market, *order[gaps : gaps + 2]], order[gaps + 2 :]


def solo(deck="starter", *, context=None, **given):
    return MarketPosition(deck, context=Context(solo=True, **context or {}), **given or OPENING)


def views_of(game):
    views = []
    game.play(lambda view: views.append(view) or advisor(view))
    return views


@pytest.mark.parametrize("season", [1, 2])
def test_the_advisor_cannot_see_the_toon_order_or_a_future_shuffle(season):
    """At every turn of a game, a twin with another future must be shown and play the same."""
    game, futures = SeededGame((season,), 11), set()

    def play(view):
        for twin in map(game.fork, (1000, 1001)):
            assert repr(twin.view(0)) == repr(view)  # Which also compares the keys' order.
            twin.play_line(line := advisor(twin.view(0)))
            twin.play_round(random_bot(0))
            futures.add(twin.view(0).state.market)
            assert line == advisor(view)
        return line

    game.play(play)
    assert len(futures) > game.round


def test_a_view_holds_nothing_but_plain_values():
    def leaves(value):
        if isinstance(value, tuple):
            return {kind for item in value for kind in leaves(item)}
        return {type(value).__name__}

    views = views_of(SeededGame((1,), 3, difficulty="hard"))
    assert leaves(tuple(views)) <= {"str", "int", "bool", "NoneType", "Cards", "Rules"}


@pytest.mark.parametrize("season", [1, 2])
def test_the_simulated_advisor_is_the_one_that_is_served(season):
    views = [
        view
        for view in views_of(SeededGame((season,), 2, difficulty="hard"))
        if not view.state.closed
    ]
    assert len(views) > 4
    for view in views:
        assert advise_solo(position_of(view)).best.summary == Play.parts(advisor(view))[0]


def test_next_markets_equal_dealing_every_order():
    random = Random(4)
    cards = Cards({"dog": 4, "camel": 5, "hen": 2, "mole": 2, "goat": 2, "eagle": 2, "lion": 2})
    for _ in range(25):
        dealt = random.sample(cards.elements(), 10)
        kept, toons = ranked(dealt[: random.randint(2, 5)]), dealt[5:]
        expected = Counter(
            ("dog" in market, "hen" in market, max(1, market.count("camel")))
            for market, _ in dealt_tables(kept, toons)
        )
        found = {
            ("dog" in market, "hen" in market, max(1, market.count("camel"))): chance * 120
            for market, chance in next_markets(
                kept, cards_of(toons), ["dog", "camel", "fox"], (5 - len(kept), 2)
            )
        }
        assert found == expected


@pytest.mark.parametrize(
    ("deck", "toons"),
    [
        ("2 peacocks, lion, tiger, dog, camel", "dog camel camel"),
        ("2 peacocks, lion, tiger, snake, bear", "dog elephant bull"),
        ("2 peacocks, lion, tiger, dog, bear, elephant", "dog goat"),
    ],
)
def test_the_last_turn_equals_every_order_of_the_toon_deck(deck, toons):
    market = ["dog", "camel", "horse", "turkey", "cow"]
    context = {"toon_deck": toons, "dismissed": "bee"}
    advice = advise_solo(solo(deck, face_up="lion", fame=12, market=market, context=context))
    assert (advice.last_turn, advice.method.kind) == (True, "exact")
    assert 0 < advice.win < 1
    for turn in advice.turns:
        hired = {step.card for step in turn.actions if step.action == "hire"}
        tables = list(dealt_tables([c for c in market if c not in hired], toons.split()))
        contexts = [Context(market=m, toon_deck=t, dismissed=turn.dismissed) for m, t in tables]
        chances = [analyze(Position(turn.deck, context=each)).at_least[30] for each in contexts]
        assert turn.win == sum(chances) / len(chances)
    assert len(advice.turns) == (9 if len(toons.split()) == 3 else 2)


@pytest.mark.parametrize("season", [1, 2])
def test_sampled_decks_and_deals_agree_with_the_exact_solver(season):
    for view in views_of(SeededGame((season,), 5, difficulty="normal"))[2:6]:
        candidates = candidates_in(view)
        ends = [line.end for line in candidates.lines[::5]]
        means = mean_fame(candidates.valued(ends, Sample(12_000)).histograms)
        counts = {at: flip for at, end in enumerate(ends) if (flip := candidates.counts(end))}
        exact = [float(flip.mean()) for flip in counts.values()]
        assert exact
        assert means[list(counts)] == pytest.approx(exact, abs=0.12)


def test_a_game_that_cannot_refill_is_lost():
    advice = advise_solo(solo(context={"toon_deck": "cow"}))
    assert (advice.win, advice.best.passes, advice.best.toons_left) == (Fraction(0), True, -1)


def test_earlier_turns_are_labelled_and_harder_games_are_won_less():
    answers = [advise_solo(solo(), difficulty=level) for level in ("easy", "normal", "hard")]
    assert [answer.toons_left for answer in answers] == [30, 27, 24]
    assert 1 > answers[0].win.value > answers[1].win.value > answers[2].win.value > 0
    assert {answer.method.kind for answer in answers} == {"estimate"}
    with pytest.raises(OverBudget):
        advise_solo(solo(), exact=True)


def test_a_gap_in_the_market_adds_nothing_to_the_toon_deck():
    assert advise_solo(solo(fame=0, market="eagle - goat lion cow")).toons_left == 27


def test_the_discards_or_the_toon_deck_say_the_same():
    unseen = (full_toon_deck(solo=True) - Counter(OPENING["market"].split())).elements()
    Random(1).shuffle(unseen)
    by_discards = advise_solo(solo(context={"seen": unseen[:17]}))
    by_toons = advise_solo(solo(context={"toon_deck": unseen[17:]}))
    assert by_discards.turns == by_toons.turns
    assert by_discards.toons_left == 30


@pytest.mark.parametrize(
    ("context", "given", "field"),
    [
        ({"seen": "pig"}, {}, "context.seen"),
        ({"seen": "cow"}, {}, "context.seen"),
        ({"opponents": ["dog"]}, {}, "context.opponents"),
        ({"toon_deck": "cow"}, {"toons_left": 2}, "toons_left"),
        ({}, {"toons_left": 27, "difficulty": "hard"}, "toons_left"),
    ],
)
def test_impossible_games_name_their_field(context, given, field):
    with pytest.raises(OddsError) as raised:
        advise_solo(solo(context=context), **given)
    assert raised.value.field == field
