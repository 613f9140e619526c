import pytest

from odds.errors import OddsError
from odds.fliptoons import Context, GamePosition, MarketPosition, advise_game, advise_solo
from odds.fliptoons.game.market.plays import list_turns
from tests.odds.fliptoons.staging import play, staged

OPENING = MarketPosition(
    "starter", face_up="starter", fame=7, market="eagle butterfly goat rooster bull",
    context=Context(solo=True),
)  # fmt: skip
# A horse, a crow, a raccoon and an alligator, which has two cards on its right.
BUSY = {
    "grid": [
        {"row": 0, "column": 0, "cards": ["alligator"]},
        {"row": 0, "column": 1, "cards": ["bee", "rat"]},
        {"row": 0, "column": 2, "cards": ["crow"]},
    ],
    "fame": 7,
    "market": "raccoon horse pig lion bear",
}
DECK = "alligator bee rat crow snail"


def test_every_listed_turn_can_be_named_by_its_summary():
    turn = MarketPosition(
        DECK, **BUSY | {"market": "raccoon horse cat lion bear"},
        context=Context(solo=True, dismissed="goat", toon_deck="4 dogs, 5 camels"),
    )  # fmt: skip
    listed = [each.summary for each in list_turns(turn).turns]
    assert sorted(each.summary for each in advise_solo(turn, all_turns=True).turns) == sorted(
        listed
    )
    some = listed[:: len(listed) // 19 + 1]
    assert [each.summary for each in advise_solo(turn, rate=some).rated] == some


def test_seats_are_named_as_at_the_table():
    players = [{"deck": "starter", "dismissed": "goat"}, {"deck": DECK}, {"deck": "starter"}]
    names = [
        "hire pig for 7, give pig to seat 2, dismiss bee (free, by alligator)",
        "hire pig for 7, put pig into the toon deck, dismiss rat (free, by alligator)",
        "hire raccoon for 3, take goat from seat 0's dismissed pile (free, by raccoon), "
        "dismiss rat (free, by alligator)",
    ]
    table = GamePosition(players, me=1, **BUSY)
    assert [turn.summary for turn in advise_game(table, rate=names).rated] == names
    with pytest.raises(OddsError, match=r"could be .*dismiss (bee|rat) \(free, by alligator\)"):
        advise_game(table, rate="pass")


@pytest.mark.parametrize(
    ("name", "summary"),
    [
        ("Pass", "pass"),
        ("buy the Eagle and butterfly.", "hire eagle for 3, hire butterfly for 4"),
        ("dismiss 2 caterpillars", "dismiss caterpillar for 3, dismiss caterpillar for 3"),
        (
            "dismiss a caterpillar; then hire butterfly",
            "hire butterfly for 4, dismiss caterpillar (free, by butterfly)",
        ),
    ],
)
def test_a_turn_may_be_named_loosely(name, summary):
    assert [turn.summary for turn in advise_solo(OPENING, rate=name).rated] == [summary]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("hire bull", "not a legal turn; it can begin with hire eagle for 3"),
        ("hire eagle for 4", "not a legal turn"),
        ("hire egle", "eagle"),
        ("eagle", "write steps such as"),
        ("hire", "name a card"),
        (" ", "is not a turn"),
        (3, "is not a turn"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(name, cause):
    with pytest.raises(OddsError, match=cause) as raised:
        advise_solo(OPENING, rate=["pass", name])
    assert raised.value.field == "rate.1"


def test_a_turn_is_worth_the_same_however_it_is_asked_for():
    usual, every = advise_solo(OPENING), advise_solo(OPENING, all_turns=True)
    worst = every.turns[-1]
    [named] = advise_solo(OPENING, rate=worst.summary).rated
    assert len(usual.turns) == 6 < len(every.turns)
    assert (usual.best.summary, usual.best.cost) == (every.best.summary, 0)
    assert named.win.value == pytest.approx(worst.win.value, abs=2e-5)
    assert named.cost.value == pytest.approx(usual.win.value - named.win.value, abs=2e-5)
    assert 0 < named.cost.low < named.cost.high < named.cost.low + 0.02


def test_a_turn_that_loses_at_once_costs_the_whole_chance():
    table = Context(solo=True, toon_deck="goat, sheep", dismissed="bee")
    last = MarketPosition(
        "2 peacocks, turkey, tiger, bear, bull, deer", fame=3,
        market="ostrich eagle dog lion cow", context=table,
    )  # fmt: skip
    advice = advise_solo(last, rate="hire ostrich", exact=True)
    assert (advice.rated[0].win, advice.rated[0].toons_left) == (0, -1)
    assert advice.rated[0].cost == advice.win > 0


def test_a_turn_can_be_named_by_its_moves():
    cards = "ladybug bee peacock bee peacock turkey"
    game = staged(f"bee / {cards}", market="dog dog raccoon horse pig", first_player=1)
    play(game, {"dismissed": "goat"}, "bee", cards, {"seat": 1, "to_spend": 20})
    names = {
        "done": "pass",
        "hire raccoon:3, decline, done": "hire raccoon for 7",
        "dismiss bee:4, dismiss bee": "dismiss bee for 3, dismiss bee for 3",
        "hire pig, give @0, done": "hire pig for 15, give pig to seat 0",
        "hire pig, give @1, done": "hire pig for 15, put pig into your deck",
        "hire pig, give toon_deck, done": "hire pig for 15, put pig into the toon deck",
        "hire raccoon, take goat @0": "hire raccoon for 7, "
        "take goat from seat 0's dismissed pile (free, by raccoon)",
        "hire horse, redraw dog+pig": "hire horse for 10, redraw dog and pig (by horse); "
        "then see what is dealt",
    }
    assert [turn.summary for turn in advise_game(game, rate=list(names)).rated] == [*names.values()]
    for misplaced in ("hire dog:3", "dismiss bee:3"):
        with pytest.raises(OddsError, match="not a legal turn"):
            advise_game(game, rate=misplaced)


def test_a_forced_step_may_be_left_out():
    game = play(staged("horse", market="panther lion bull bear cow"), "horse")
    [turn] = advise_solo(game, rate="hire panther, done").rated
    assert turn.summary == "hire panther for 3, dismiss horse (free, by panther)"
