import json
from pathlib import Path
from random import Random

import pytest

from odds.errors import OddsError, TooLarge
from odds.fliptoons import Game, replay
from odds.fliptoons.records.moves import MOST_CORRECTIONS, MOST_MOVES
from odds.play.checking import check_records
from tests.odds.fliptoons.staging import play, staged

OPENING = "goat eagle bull rooster butterfly, snail dragonfly bee caterpillar skunk caterpillar"
STORED = Path(__file__).with_name("version_1.jsonl")
CORRECTIONS = [
    *({"final_flip": True}, {"final_flip": False}, {"last_round": True}, {"last_round": False}),
    *({"toons_left": 1}, {"in_view": "dog"}, {"market": "horse crow pig raccoon"}, {"seen": []}),
    *({"fame": 31}, {"seat": 1, "fame": 2}, {"to_spend": 20}, {"actions_left": 3}, {"deck": []}),
    *({"deck": "snake mongoose pig alligator bee rat"}, {"dismissed": []}, {"critics_choice": 1}),
    *({"first_player": 0}, {"first_player": 1}),
]


def at_a_real_table(seed):
    """A random game before each move, with flips as fame alone, and corrections."""
    random = Random(seed)
    players, unrecorded = random.choice([(1, False), (2, False), (3, False), (5, False), (3, True)])
    game = Game(players, season="both", seed=seed, unrecorded=unrecorded)
    for _ in range(250):
        yield game
        try:
            if not game.awaits or random.random() < 0.04:
                game.apply(random.choice(CORRECTIONS))
            elif random.random() < 0.2:
                game.apply(random.choice(["fame ?", f"fame {random.randint(0, 32)}", "skip"]))
            else:
                game.apply(random.choice(game.legal()))
        except OddsError:
            pass


@pytest.mark.parametrize("seed", range(8))
def test_a_game_goes_on_from_its_table_or_its_record_as_it_would_have(seed):
    random = Random(seed)
    for number, game in enumerate(at_a_real_table(seed)):
        if number % 6:
            continue
        settings = {k: v for k, v in game.record.items() if k != "moves"}
        started, twin = Game.from_record(settings | {"start": game.table}), game.copy()
        assert Game.from_record(json.loads(json.dumps(started.record))).record == started.record
        for _ in range(8):
            assert (started.step, started.seat) == (twin.step, twin.seat), (seed, number)
            assert (set(started.legal()), started.winner) == (set(twin.legal()), twin.winner)
            for move in random.sample(twin.legal(), bool(twin.awaits)):
                started.apply(move)
                twin.apply(move)
    assert replay(json.loads(json.dumps(game.record))).table == game.table


def test_records_of_version_1_replay_to_their_rounds():
    result = check_records(STORED)
    assert (result.games, result.at_fault, result.unfinished, result.unclaimed) == (5, 0, 0, 0)


@pytest.mark.parametrize("separator", [" ", ", ", "\r\n", ";"])
def test_moves_may_be_one_string(separator):
    for line in STORED.read_text(encoding="utf-8").splitlines()[:4]:
        record = json.loads(line)
        typed = record | {"moves": separator.join(record["moves"]).title()}
        assert replay(typed).record["moves"] == record["moves"]


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Buy Horse, redraw: cow + Pig", ["hire horse", "redraw pig+cow"]),
        ("hire horse redraw cow and pig", ["hire horse", "redraw pig+cow"]),
        ("hire horse and redraw Cow & pig", ["hire horse", "redraw pig+cow"]),
        ("hire raccoon take Bees from @ Bo", ["hire raccoon", "take bee @1"]),
        ("hire raccoon:1, pass, PASS", ["hire raccoon", "decline", "done"]),
        ("hire pig, give pig to the toon deck", ["hire pig", "give toon_deck"]),
        ('["hire pig", "give @bo"]', ["hire pig", "give @1"]),
        ("dismiss snail : 3", ["dismiss snail:3"]),
    ],
)
def test_moves_are_read_as_people_type_them(typed, clean):
    players = [{"deck": "2 peacocks, 2 snails"}, {"deck": "bee", "dismissed": "bee"}]
    start = {"players": players, "market": "raccoon horse pig bull cow"}
    moves = f"peacock snail snail peacock bee {typed}"
    game = replay({"players": ["Ann", "Bo"], "season": "both", "start": start, "moves": moves})
    assert game.record["moves"][5:] == clean


def test_a_space_is_needed_only_where_it_can_matter():
    cards = "peacock bee horse bee"
    plain = play(staged(cards), cards, "dismiss bee:4")
    assert [space.cards[0].id for space in plain.table.players[0].grid] == cards.split()[:3]
    game = play(staged(f"{cards} ladybug"), cards, "ladybug")
    with pytest.raises(OddsError, match=r"more than one move.*dismiss bee:2.*dismiss bee:4"):
        game.apply("dismiss bee")


@pytest.mark.parametrize(
    ("moves", "number", "cause"),
    [
        ("cow cow", 2, "no cow is left in the toon deck"),
        ("goat rat", 2, "the rat is of season 2"),
        ("goat hrose", 2, "did you mean 'horse'"),
        (f"{OPENING} cow", 12, r"no cow is left in seat 1's deck; seat 1 must flip a card \(cat"),
        (f"{OPENING} bee fame 5", 13, "fame 5 is not legal here"),
        (f"{OPENING} fame six", 12, "write it as fame 12"),
        (f"{OPENING} fame 6 hire cow", 13, r"no cow is on sale; .* \(hire eagle, hire butterfly"),
        (f"{OPENING} fame 6 dismiss cow", 13, "no cow is face up"),
        (f"{OPENING} fame 6 hire eagle dismiss bee", 14, "costs 5, and seat 0 has 3"),
        (f"{OPENING} fame 6 hire butterfly done", 14, "must choose for its butterfly"),
        (f"{OPENING} fame 6 give @Cy", 13, "after @ comes a seat"),
        (["goat", 7], 2, "is no move"),
    ],
)
def test_a_bad_move_is_refused_by_its_number(moves, number, cause):
    with pytest.raises(OddsError, match=f"move {number}: .*{cause}") as refusal:
        replay({"players": 2, "moves": moves})
    assert refusal.value.field == f"record.moves.{number - 1}"


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"version": 2, "new": 1}, "version"),
        ({"game": "flip7", "dealer": 0}, "game"),
        ({"players": None}, "players"),
        ({"players": 5, "season": 1}, "season"),
        ({"difficulty": "hard"}, "difficulty"),
        ({"starters": [1, 2]}, "starters"),
        ({"players": 1, "unrecorded": True}, "unrecorded"),
        ({"unrecorded": True, "first_player": 2}, "first_player"),
        ({"start": {"market": "rat hen fox crab zebra"}}, "season"),
        ({"start": {"players": [{}, {"deck": "mosquito"}]}}, "season"),
        (
            {"start": {"phase": "market", "players": [{"new_cards": "cow"}, {}]}},
            "start.players.0.new_cards",
        ),
        ({"start": {"players": [{}]}}, "start.players"),
        ({"start": {"players": [{}, {"deck": "2 cows"}]}}, "start.players.1.deck"),
        ({"start": {"players": [{"grid": "bee"}, {}]}}, "start.players.0.grid"),
        ({"start": {"players": [{"flip": "cow"}, {}]}}, "start.players.0.flip"),
        ({"start": {"phase": "market", "players": [{"grid": "cow"}, {}]}}, "start.players.0.grid"),
        ({"start": {"market": "cow", "to_deal": [0]}}, "start.to_deal"),
        ({"moves": f"{OPENING} fame 6", "rounds": [[7, 6]]}, "rounds.0.0"),
    ],
)
def test_a_bad_record_names_its_field(changes, field):
    with pytest.raises(OddsError) as refusal:
        replay({"players": 2} | changes)
    assert refusal.value.field == f"record.{field}"


@pytest.mark.parametrize(
    "moves", ["bee " * (MOST_MOVES + 1), [{"toons_left": 9}] * (MOST_CORRECTIONS + 1)], ids=len
)
def test_a_record_past_a_limit_is_refused(moves):
    with pytest.raises(TooLarge):
        replay({"players": 2, "moves": moves})


def test_a_solo_game_may_leave_its_discards_unnamed():
    game = play(Game(1, difficulty="hard"), "goat eagle bull rooster dog, cow, skip")
    assert (game.table.toons_left, game.table.toon_deck.size, game.step) == (24, 46, "flip")
    assert Game(1, start={"market": "goat eagle bull rooster dog"}).table.toons_left == 27


def test_a_game_starts_in_mid_turn():
    me = {"deck": "starter butterfly", "grid": "bee caterpillar", "pending": "butterfly"}
    players = [me | {"to_spend": 3, "actions_left": 1}, {"done": True}]
    start = {"phase": "market", "market": "eagle - goat lion cow", "players": players}
    game = play(Game(2, first_player=1, start=start), "dismiss caterpillar")
    assert game.legal() == ["hire eagle", "done"]
