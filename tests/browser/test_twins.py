"""The page's referee and solver, held to the library's."""

import json
from collections import Counter
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest

from odds import flip7, vengeance
from odds.errors import OddsError
from odds.flip7 import arena as flip7_arena
from odds.flip7.game.edition import EDITION as FLIP7
from odds.flip7.rules.cards import full_deck
from odds.table.records.moves import read_moves, spellings
from odds.table.records.record import read_record, table_data
from odds.table.records.replay import _follow, replay_with
from odds.table.referee.codes import STATUSES
from odds.table.referee.referee import Referee, legal_moves
from odds.vengeance import arena as vengeance_arena
from odds.vengeance.game.edition import EDITION as VENGEANCE
from odds.vengeance.rules import cards as vengeance_cards
from service.web.bundle import bundle, minified
from tests.odds.vengeance.rules.rulings import RULINGS
from tests.reference.house_rules import random_rules

HERE = Path(__file__).parent
EDITIONS = {"flip7": FLIP7, "vengeance": VENGEANCE}
RULES = [{"game": "flip7"}, {"game": "vengeance"}, {"game": "vengeance", "brutal": True}]
each_rule = pytest.mark.parametrize("rules", RULES, ids=["flip7", "vengeance", "brutal"])


@pytest.fixture
def twin(page):
    page.set_content('<base href="http://localhost/">')  # The script works out its home.
    page.evaluate(minified(bundle(HERE / "twin.js")))
    return lambda name, *given: page.evaluate(
        f"(given) => twin.{name}(...JSON.parse(given))", json.dumps(given)
    )


def seen(referee):
    def listed(copies):
        return " ".join(sorted(referee.edition.cards(copies).elements()))

    game = referee.game
    seats = [
        [listed(seat["hand"]), STATUSES[seat["status"]], int(seat["score"]), int(seat["total"])]
        for seat in game["seats"][: game["players"]]
    ]
    piles = [listed(game[place]) for place in ("pile", "discards", "face_up")]
    moves = " ".join(sorted(legal(referee)))
    counts = [referee.seat, int(game["dealer"]), int(game["rounds"])]
    return [*counts, [*referee.winners], seats, *piles, moves]


def legal(referee):
    return [spellings(referee.edition.reader)[move] for move in legal_moves(referee.state)]


def opened(record):
    edition = EDITIONS[record["game"]]
    referee = Referee(edition, read_record(record, edition).table)
    referee.begin(has_moves=True)
    return referee


def after(referee, move):
    """What is seen, or None if the move is refused."""
    before = referee.state.copy(), [*referee.ids], [*referee._logged]
    try:
        moves, unread = read_moves([deepcopy(move)], referee.edition.reader, referee.ids)
        if unread:
            raise unread
        _follow(referee, moves, [])
    except OddsError:
        referee.state[:], referee.ids, referee._logged = before
        return None
    return seen(referee)


def assert_agree(twin, record, referee, states):
    theirs = json.loads(twin("along", record))
    for count, (ours, its) in enumerate(zip(states, theirs["states"], strict=True)):
        assert its == ours, json.dumps(record | {"moves": record["moves"][:count]})
    assert theirs["rounds"] == [list(scores) for scores in referee.banked()]


def assert_follows(twin, record):
    referee = opened(record)
    states = [seen(referee), *(after(referee, move) for move in record["moves"])]
    assert None not in states
    assert_agree(twin, record, referee, states)


def test_the_published_records(twin):
    games = json.loads((HERE.parent / "vectors/records.json").read_text())
    assert len(games) == 40
    for game in games:
        record = game["record"]
        assert_follows(twin, replay_with(EDITIONS[record["game"]], record).record)


def test_each_ruling_of_with_a_vengeance(twin):
    for record, _ in RULINGS.values():
        assert_follows(twin, replay_with(VENGEANCE, record).record)


@each_rule
def test_arena_games(twin, rules):
    arena = flip7_arena if rules["game"] == "flip7" else vengeance_arena
    options = {name: rules[name] for name in rules if name != "game"}
    for number, seats in enumerate([1, 2, 3, 4, 8, 19]):
        assert_follows(twin, arena.replay(["one_step"] * seats, game=number, **options).record)


def any_correction(random, referee):
    count = len(referee.ids)
    seat, card = random.randrange(count), random.choice(referee.edition.reader.ids)
    hand = referee.edition.cards(referee.game["seats"][seat]["hand"]).elements()
    other_hand = random.choice([[*hand, card], [*hand[1:], card], hand[:-1], hand, []])
    status = random.choice(["active", "active", "stayed", "busted", "left"])
    return random.choice(
        [
            *[{"seat": seat, "hand": other_hand, "status": status}] * 4,
            {"seat": seat, "hand": other_hand},
            {"seat": seat, "status": status},
            {"seat": seat, "total": random.choice([0, 50, 199, 200, 230])},
            {
                "scores": [
                    0 if each == "left" else random.randrange(40)
                    for _, each, *_ in seen(referee)[4]
                ]
            },
            *({name: seat} for name in ("turn", "dealer", "leave")),
            *({name: card} for name in ("undrawn", "discarded")),
            {"join": True, "total": 0},
        ]
    )


def play_carelessly(random, record, length):
    referee, moves = opened(record), []
    states = [seen(referee)]
    for _ in range(length):
        options = [move for move in legal(referee) if move != "shuffle" or random.random() < 0.1]
        is_slip = not options or random.random() < 0.15
        moves.append(any_correction(random, referee) if is_slip else random.choice(options))
        states.append(after(referee, moves[-1]))
        referee.table()  # The service can answer for whatever the page accepts.
    return record | {"moves": moves}, referee, states


@each_rule
def test_careless_games_with_corrections_and_late_starts(twin, rules):
    random, refused = Random(14), 0
    for _ in range(25):
        record = rules | {"players": random.randint(1, 5), "deck_count": random.choice([1, 1, 2])}
        played, referee, states = play_carelessly(random, record, random.randrange(20, 150))
        assert_agree(twin, played, referee, states)
        refused += states.count(None)
        late = rules | {"players": len(referee.ids), "start": table_data(referee.table())}
        assert_agree(twin, *play_carelessly(random, late, 30))
    assert refused > 20


@each_rule
def test_careless_games_under_house_rules(twin, rules):
    """Seats start at the target, and totals are corrected to it, so that ties are common."""
    random, edition, met = Random(25), EDITIONS[rules["game"]], Counter()
    deck = edition.table_type.rulebook.full_deck(1)
    for _ in range(40):
        seats, target = random.randint(2, 5), random.choice([50, 50, 200])
        house = rules | {"players": seats, "rules": random_rules(random, deck)}
        record = replay_with(edition, house | {"target": target}).record
        start = {
            "players": [{"total": random.choice([0, 50, 50])} for _ in range(seats)],
            "turn": 0,
        }
        tie = {"scores": [random.choice([0, 50, 50]) for _ in range(seats)]}
        assert_follows(twin, record | {"moves": [tie]})
        met["shared"] += len(replay_with(edition, record | {"moves": [tie]}).winners) > 1
        for opening in (record, record | {"start": start}):
            played, referee, states = play_carelessly(random, opening, 60)
            assert_agree(twin, played, referee, states)
            met["playoff"] += any(each.status == "left" for each in opened(opening).table().players)
        late = house | {"players": len(referee.ids), "start": table_data(referee.table())}
        assert_agree(twin, *play_carelessly(random, late, 20))
    assert min(met["shared"], met["playoff"]) > 0


@each_rule
def test_arena_games_under_house_rules(twin, rules):
    arena = flip7_arena if rules["game"] == "flip7" else vengeance_arena
    options = {name: rules[name] for name in rules if name != "game"}
    random, deck = Random(25), EDITIONS[rules["game"]].table_type.rulebook.full_deck(1)
    for number in range(15):
        house = random_rules(random, deck)
        house["missing"] = house["missing"][:45]
        played = arena.replay(["one_step"] * 4, game=number, target=90, rules=house, **options)
        assert_follows(twin, played.record)


def test_nobody_sits_out_a_round_in_which_a_seat_behind_the_tie_has_cards(twin):
    players = [{"total": 205}, {"total": 205}, {"total": 9, "hand": ["3"]}, {"total": 0}]
    start = {"players": players, "turn": 0, "rules": {"ties": "tied_play_on"}}
    assert_follows(twin, {"game": "flip7", "players": 4, "start": start, "moves": [*"4567"]})


TIE = ["12", "12", "5", "stay", "stay", "stay"]
AIMS = "5 9 3 flip_three @1 freeze flip_three 9"


@pytest.mark.parametrize("ties", ["all_play_on", "tied_play_on", "shared"])
@pytest.mark.parametrize(
    "moves",
    [
        [*TIE, "7", "7", "stay", "stay", "8", "9", "stay", "stay"],
        [*TIE, {"seat": 2, "total": 12}, {"seat": 0, "total": 3}, "7", {"seat": 0, "total": 12}],
        [*TIE, {"join": True, "total": 0}, {"join": True, "total": 12}, {"leave": 0}, "7"],
        [*TIE, {"seat": 2, "status": "active"}, {"leave": 2}, {"seat": 0, "total": 0}],
        [*TIE, {"scores": [3, 3, None]}, {"seat": 2, "total": 15}, {"seat": 2, "status": "active"}],
        [*TIE, {"leave": 1}, {"seat": 1, "status": "active"}, {"dealer": 2}, "7"],
        f"{AIMS} @0 @2 1 2 4 6".split(),
        f"{AIMS} @2 @2 1 2".split(),
    ],
)
def test_the_rulings_on_ties_and_on_aiming_after_a_bust(twin, ties, moves):
    rules = {"ties": ties, "after_bust": "aim"}
    record = {"game": "flip7", "players": 3, "target": 10, "rules": rules, "moves": moves}
    referee = opened(record)
    states = [seen(referee), *(after(referee, move) for move in moves)]
    assert_agree(twin, record, referee, states)


def positions(random, game, deck, count, **rules):
    """From thin piles that run out, up to the whole deck."""
    while count:
        cards = deck.elements()
        random.shuffle(cards)
        state, left = random.randint(1, 6), random.choice([0, 1, 2, 3, 5, 8, 20, 50, 90, 200])
        hand, discards, table = (
            cards[:state],
            cards[state + left :][:30],
            cards[state + left + 30 :],
        )
        try:
            position = game.Position(hand, table=table, discards=discards, **rules)
        except OddsError:
            continue
        if position.hand.size == state:
            count -= 1
            yield position


def proved(twin, position):
    hand, pile, discards = (
        cards.elements() for cards in (position.hand, position.next_pile, position.discards)
    )
    piles = {"pile": pile, "discards": discards if position.draw_pile else None}
    how = {"isAlone": position.actions == "self", "rules": position.rules.as_data()}
    return twin("provedAdvice", {"hand": hand, **piles, **how})


def test_with_one_deck_the_solver_is_exact(twin):
    saved_twice = flip7.Position("5 sc", draw_pile="5 sc 5", discards="1 2 x2")
    for position in [saved_twice, *positions(Random(3), flip7, full_deck(), 120)]:
        odds = flip7.analyze(position)
        exact = {"advice": odds.advice, "hit": pytest.approx(odds.hit, abs=1e-9)}
        assert proved(twin, position) == exact, position


@pytest.mark.parametrize("actions", ["give_away", "self"])
def test_offline_advice_follows_the_house_rules(twin, actions):
    random, changed = Random(25), 0
    for _ in range(40):
        rules = random_rules(random, full_deck())
        numbers = [card for card in full_deck() - Counter(rules["missing"]) if card.isdigit()]
        hand = random.sample(numbers, min(len(numbers), random.randint(4, 6)))
        position = flip7.Position(hand, rules=rules, actions=actions)
        fields = {"edition": "flip7", "deck_count": 1, "forced_draws": 0, "hand": hand}
        fields |= {name: [] for name in ("table", "discards", "waiting", "opponents")}
        word = twin("offline", fields | {"actions": actions, "rules": rules})["word"].lower()
        odds = flip7.analyze(position)
        assert word == odds.advice or (actions, word) == ("self", "no advice"), position
        if actions == "give_away":
            assert proved(twin, position)["hit"] == pytest.approx(odds.hit, abs=1e-9), position
        changed += word not in ("no advice", flip7.analyze(flip7.Position(hand)).advice)
    assert changed


def test_two_decks_are_worth_a_hit_on_5_9_10(twin):
    position = flip7.Position("5 9 10", deck_count=2)
    exact = {"advice": "hit", "hit": pytest.approx(flip7.analyze(position).hit, abs=1e-9)}
    assert proved(twin, position) == exact


@pytest.mark.parametrize("actions", ["give_away", "self"])
@pytest.mark.parametrize("deck_count", [1, 2])
@pytest.mark.parametrize("edition", ["flip7", "vengeance"])
def test_offline_advice_is_the_services_or_none(twin, edition, deck_count, actions):
    game, count = (flip7, 40) if edition == "flip7" else (vengeance, 25)
    deck = (full_deck if game is flip7 else vengeance_cards.full_deck)(deck_count)
    rules, advised = {"deck_count": deck_count, "actions": actions}, 0
    for position in positions(Random(21), game, deck, count, **rules):
        cards = {name: getattr(position, name).elements() for name in ("hand", "table", "discards")}
        rest = {"edition": edition, "forced_draws": 0, "waiting": [], "opponents": []}
        word = twin("offline", cards | rules | rest)["word"].lower()
        if word == "no advice":
            continue
        advised += 1
        odds = game.analyze(position)
        assert word == odds.advice, position
        if game is flip7 and odds.method.kind != "estimate":
            found = proved(twin, position)
            assert found.get("bound") == "at most" or found["hit"] <= odds.hit + 1e-9, position
            assert found.get("bound") == "at least" or found["hit"] >= odds.hit - 1e-9, position
    assert game is vengeance or advised > count / 2


@pytest.mark.parametrize(
    ("game", "deck", "hands"),
    [
        (flip7, full_deck(), ["3 7 10", "0", "12 second_chance", "x2"]),
        (
            vengeance,
            vengeance_cards.full_deck(),
            ["7", "unlucky_7", "lucky_13", "lucky_13 13 zero"],
        ),
    ],
)
def test_the_chance_to_bust(twin, game, deck, hands):
    for hand in map(str.split, hands):
        pile = (deck - dict.fromkeys(hand, 1)).elements()
        chance = game.analyze(game.Position(hand)).bust_next_card
        assert twin("bustChance", hand, pile) == {"value": float(chance), "fraction": str(chance)}
