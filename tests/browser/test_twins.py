"""The page's referee and solver, held to the library's."""

import json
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
from service.web.bundle import bundle
from tests.odds.vengeance.rules.rulings import RULINGS

HERE = Path(__file__).parent
EDITIONS = {"flip7": FLIP7, "vengeance": VENGEANCE}
RULES = [{"game": "flip7"}, {"game": "vengeance"}, {"game": "vengeance", "brutal": True}]
each_rule = pytest.mark.parametrize("rules", RULES, ids=["flip7", "vengeance", "brutal"])


@pytest.fixture
def twin(page):
    page.set_content('<base href="http://localhost/">')  # The script works out its home.
    page.evaluate(bundle(HERE / "twin.js"))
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
    return [referee.seat, int(game["dealer"]), int(game["rounds"]), seats, *piles, moves]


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
                    for _, each, *_ in seen(referee)[3]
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
    return twin("provedAdvice", {"hand": hand, **piles, "isAlone": position.actions == "self"})


def test_with_one_deck_the_solver_is_exact(twin):
    saved_twice = flip7.Position("5 sc", draw_pile="5 sc 5", discards="1 2 x2")
    for position in [saved_twice, *positions(Random(3), flip7, full_deck(), 120)]:
        odds = flip7.analyze(position)
        exact = {"advice": odds.advice, "hit": pytest.approx(odds.hit, abs=1e-9)}
        assert proved(twin, position) == exact, position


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
