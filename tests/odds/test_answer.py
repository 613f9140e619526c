"""Every answer of the library, as a notebook meets it."""

import json
from fractions import Fraction
from functools import cache
from inspect import isfunction
from xml.etree import ElementTree

import pytest

import odds
from odds import flip7, fliptoons, vengeance, zipdeck
from odds.flip7 import arena, game
from odds.vengeance import arena as vengeance_arena
from odds.vengeance import game as vengeance_game

HAND = [3, 7, 10, 11, 12]
RECORD = {"players": 2, "moves": [7, 9, 3, "stay", "stay"]}
SEATS = [{"total": 150, "hand": "12 11"}, {"total": 180, "hand": "3"}]
MARKET = {"fame": 5, "market": ["goat", "dog", "bear"], "face_up": "bee snail"}
RUMMY = "1-square 2-square 3-square 4-star 4-square 6-star 7-star"
EXTRAS = ["fractions", "outcomes", "next_card"]


def seats(module):
    return [module.Player(**seat) for seat in SEATS]


def solo_game():
    """Up to its first turn."""
    game = fliptoons.Game(players=1, seed=0)
    while game.awaits == "card":
        game.deal()
    return game


def solo_turn():
    return fliptoons.MarketPosition("starter", context=fliptoons.Context(solo=True), **MARKET)


QUESTIONS = {
    flip7.analyze: lambda: flip7.analyze(HAND, include=EXTRAS),
    flip7.thresholds: lambda: flip7.thresholds(HAND),
    flip7.verify: lambda: flip7.verify("stay_at:50", HAND),
    flip7.compare: lambda: flip7.compare(["tally", "stay_at:50"], HAND),
    flip7.check_sample: lambda: flip7.check_sample("optimal", [43] * 50, HAND),
    flip7.formulas: lambda: flip7.formulas(HAND, k=1),
    flip7.review: lambda: flip7.review([{"hand": HAND, "decision": "hit"}]),
    arena.play: lambda: arena.play(["tally", "stay_at:25"], games=5),
    arena.replay: lambda: arena.replay(["tally", "stay_at:25"]),
    game.advise: lambda: game.advise(game.Table(seats(game))),
    game.advise_challenge: lambda: game.advise_challenge(game.Challenge(hand=HAND)),
    game.replay: lambda: game.replay(RECORD),
    game.review: lambda: game.review(RECORD),
    vengeance.analyze: lambda: vengeance.analyze(HAND),
    vengeance.thresholds: lambda: vengeance.thresholds([*HAND, 13], chart=False),
    vengeance.verify: lambda: vengeance.verify({"stay_at": 50}, HAND),
    vengeance.targets: lambda: vengeance.targets(
        vengeance.Table([vengeance.Player(hand=HAND)] * 2, action_card="discard")
    ),
    vengeance_arena.play: lambda: vengeance_arena.play(["one_step"] * 2, games=2),
    vengeance_game.advise: lambda: vengeance_game.advise(
        vengeance_game.Table(seats(vengeance_game))
    ),
    fliptoons.analyze: lambda: fliptoons.analyze("starter"),
    fliptoons.score: lambda: fliptoons.score("caterpillar sheep dragonfly bee camel skunk"),
    fliptoons.thresholds: lambda: fliptoons.thresholds("starter"),
    fliptoons.final_flip: lambda: fliptoons.final_flip([fliptoons.Player("starter")] * 2),
    fliptoons.advise_market: lambda: fliptoons.advise_market(solo_turn()),
    fliptoons.advise_solo: lambda: fliptoons.advise_solo(solo_turn()),
    fliptoons.advise_game: lambda: fliptoons.advise_game(
        fliptoons.GamePosition([fliptoons.Player("starter")] * 2, **MARKET)
    ),
    fliptoons.advise: lambda: fliptoons.advise(solo_game()),
    fliptoons.replay: lambda: fliptoons.replay(solo_game()),
    fliptoons.review: lambda: fliptoons.review(solo_game()),
    fliptoons.simulate_solo: lambda: fliptoons.simulate_solo(player="random", games=1),
    zipdeck.HiLoRow: lambda: zipdeck.HiLoRow().answer(),
    zipdeck.HiLoCall: lambda: zipdeck.HiLoCall(["3"]).answer(),
    zipdeck.CatchPosition: lambda: zipdeck.CatchPosition(["1 2", "1 gold", "2"]).answer(),
    zipdeck.SnapFirstPile: lambda: zipdeck.SnapFirstPile(players=2).answer(),
    zipdeck.RummyDiscard: lambda: zipdeck.RummyDiscard(RUMMY, turns=1).answer(),
}


@cache
def answer_of(question):
    return QUESTIONS[question]()


@pytest.mark.parametrize(
    "question", QUESTIONS, ids=lambda each: f"{each.__module__}.{each.__name__}"
)
def test_an_answer_is_brief_and_becomes_plain_data(question):
    answer = answer_of(question)
    assert repr(answer).startswith(type(answer).__name__)
    assert len(repr(answer)) < 700
    data = answer.to_dict()
    assert json.loads(json.dumps(data, allow_nan=False)) == data
    assert " at 0x" not in json.dumps(data)
    rows = answer.rows()
    assert rows
    assert json.loads(json.dumps(rows)) == rows
    page = ElementTree.fromstring(f"<div>{answer._repr_html_()}</div>")
    assert len(page.findall(".//td")) >= 2
    assert len(answer._repr_html_()) < 30_000


def test_every_question_of_a_game_is_among_those():
    exported = (getattr(m, name) for m in (flip7, vengeance, fliptoons, game) for name in m.__all__)
    missing = {each.__name__ for each in exported if isfunction(each) and each not in QUESTIONS}
    # A number, a list, arena results and a stream of games.
    assert missing == {"score", "catalogue", "simulate", "simulated_games"}


def test_cards_alone_are_a_position():
    assert flip7.analyze([3, 7, 10]) == flip7.analyze(flip7.Position([3, 7, 10]))
    assert flip7.analyze("3, 7, 10").bust_next_card == Fraction(17, 91)
    assert flip7.verify("optimal", 0).position.hand == {"0": 1}
    with pytest.raises(odds.OddsError, match="hand"):
        flip7.analyze(vengeance.Position())


def test_a_number_is_a_float_with_its_fraction_or_interval_beside_it():
    [row] = flip7.analyze([3, 7, 10]).rows()
    assert (row["bust_next_card"], row["bust_next_card_fraction"]) == (17 / 91, "17/91")
    assert (row["position.hand"], row["method.kind"]) == ("3 7 10", "model")
    results = answer_of(arena.play)
    rate, row = results.players[0].win_rate, results.rows()[0]
    assert [row[f"win_rate{end}"] for end in ("", "_low", "_high")] == [
        rate.value,
        rate.low,
        rate.high,
    ]


def test_a_table_is_chosen_by_name():
    odds_, rules = answer_of(flip7.analyze), answer_of(flip7.thresholds)
    scores = {
        row["outcome"]: row["probability_fraction"] for row in odds_.rows("outcomes.distribution")
    }
    assert scores == {at: str(chance) for at, chance in odds_.outcomes.distribution.items()}
    assert len(rules.rows("chart")) == 4096
    assert rules.rows("chart")[-1]["numbers"] == "7 8 9 10 11 12"
    with pytest.raises(odds.OddsError, match="stay_at, bust_chance"):
        rules.rows("charts")


def test_warnings_show_and_a_name_stays_text():
    answer = flip7.analyze(flip7.Position("12", draw_pile=[]))
    [warning] = answer.position.warnings
    assert answer.to_dict()["warnings"] == [warning]
    assert warning in repr(answer)
    html = arena.play({"<b>": "tally", "other": "tally"}, games=1)._repr_html_()
    assert "&lt;b&gt;" in html
    assert "<b>" not in html
