"""What an answer echoes, sent back with the same options, gets the same answer."""

from contextlib import suppress
from itertools import islice
from random import Random

import pytest

from odds import fliptoons
from odds.flip7 import game as flip7_game
from odds.fliptoons.rules.names import READER as TOONS
from odds.vengeance import game as vengeance_game
from service import registry
from service.formats.json_text import read_json, write_json
from service.problems import Problem
from service.questions.fields import ListOf

QUESTIONS = registry.questions()
CASES = 6
OPTIONS = ("question", "strategy", "strategies", "scores", "k", "include", "chart", "targets")
OBJECTIVES = ["expected_score", "reach:20", {"utility": [0, 0.1, -2, 1e-7, 3.3], "from": 9}]
CARDS = {
    "flip7": "0 1 2 5 5 9 12 12 +4 x2 freeze freeze flip3 flip3 sc sc",
    "vengeance": "1 2 2 7 12 12 13 zero u7 l13 -4 half f4 f4 jom jom discard swap steal",
}
REPLAYS = {"flip7": flip7_game.replay, "vengeance": vengeance_game.replay}


class Chance(Random):
    def some(self, cards, least, most):
        return self.sample(cards, self.randint(least, most))

    def take(self, cards, least, most):
        return [cards.pop() for _ in range(min(len(cards), self.randint(least, most)))]

    def shuffled(self, text):
        return self.sample(text.split(), len(text.split()))

    def maybe(self, **fields):
        return {name: value for name, value in fields.items() if self.random() < 0.35}


def piles(random, cards):
    given = {"draw_pile": random.take(cards, 0, 3), "discards": random.take(cards, 0, 3)}
    return given | random.maybe(table=random.take(cards, 1, 2), deck_count=2, brutal=True)


def owing(random):
    return random.maybe(forced_draws=random.randint(1, 3), freeze_pending=True, stay_pending=True)


def one_hand(random, game):
    cards = random.shuffled(CARDS[game])
    return {
        "hand": random.take(cards, 0, 4),
        "actions": random.choice(["self", "give_away"]),
        "objective": random.choice(OBJECTIVES),
        **piles(random, cards),
        **owing(random),
        **random.maybe(set_aside=random.take(cards, 1, 1), total=180, round=5, target=190),
        **{"strategy": {"stay_at": 15}, "scores": [0, 12], "k": 1},
        "strategies": ["tally", "stay_at:30"],
    }


def whole_table(random, game):
    cards, seats = random.shuffled(CARDS[game]), random.randint(2, 3)
    players = [
        {"hand": random.take(cards, 0, 2), "total": random.choice([0, 150, 195])}
        | random.choice([{}, {}, {"status": "stayed"}, {"status": "busted"}, {"id": seat + 7}])
        | (owing(random) if random.random() < 0.2 else {})
        for seat in range(seats)
    ]
    card = random.choice(["freeze", "sc"] if game == "flip7" else ["swap", "steal", "discard"])
    seat = {name: random.randrange(seats) for name in ("me", "turn", "dealer")}
    extras = random.maybe(**seat, action_card=card, reshuffled=True, target=160)
    return {"players": players, **piles(random, cards), **extras}


def aiming_table(random, game):
    table = whole_table(random, game)
    return table | {"players": [{"hand": each["hand"]} for each in table["players"]]}


def recorded(random, game):
    record = {"players": random.randint(2, 3), "moves": [], **random.maybe(target=30, dealer=0)}
    for _ in range(random.randint(0, 15)):
        if awaited := REPLAYS[game](record).next:
            record["moves"].append(random.choice(awaited.legal))
    return {"record": record}


def recorded_to_a_choice(random, game):
    """Elsewhere a record says more than the table that is echoed can."""
    while True:
        request = recorded(random, game)
        if (awaited := REPLAYS[game](request["record"]).next) and awaited.awaits == "choice":
            return request


def logged(random, game):
    row = one_hand(random, game) | {"decision": "hit"}
    return {"decisions": [{name: row[name] for name in row if name in (*POSITION, "decision")}]}


def zip_deck(question, route):
    def request(random, _):
        shapes = ("circle", "square", "triangle")
        cards = [f"{n}-{shape}" for n in range(1, 8) for shape in shapes] + ["gold", "activity"]
        random.shuffle(cards)
        given = {name: random.take(cards, 0, 3) for name in ("row", "pile", "seen")}
        given |= {"hand": random.take(cards, 5, 7), "players": random.randint(2, 3)}
        pairs = random.some(range(1, 8), 1, 3)
        given["hands"] = [[*pairs, *random.some(["gold", "activity"], 1, 2)], pairs]
        given |= random.maybe(hidden=3, turns=2, golds=1, to_move=1, match="shape", row_length=5)
        takes = QUESTIONS[f"/v1/zip-deck/{route}"].request.fields_of(question)
        deck = random.maybe(gold=2, activity=1) | {"shapes": random.randint(3, 4)}
        return {"question": question, **deck, **{k: given[k] for k in takes if k in given}}

    return request


def toons(random, least, most):
    return random.choices(TOONS.ids, k=random.randint(least, most))


def context(random):
    return random.maybe(market=toons(random, 1, 3), dismissed=toons(random, 1, 2))


def toon_flip(random, _):
    deck = toons(random, 4, 7)
    begun = random.choice([{}, {"order": deck}, {"order": deck[:2]}, {"grid": ", ".join(deck[:2])}])
    drawn = random.maybe(toon_order=toons(random, 1, 1), cards_left=1)
    return {"deck": deck, "context": context(random), **begun, **drawn}


def toon_deck(random, _):
    asked = random.choice([{"fame": 4}, {"objective": "reach:6"}, {}])
    return {"deck": toons(random, 2, 3), "context": context(random), **asked}


def toon_record(random, _):
    start = random.maybe(start={"round": 3, "players": [{"deck": toons(random, 2, 7)}, {}]})
    game = fliptoons.Game(2, season="both", **start, **random.maybe(first_player=1))
    for _ in range(random.randint(0, 40)):
        game.apply(random.choice(game.legal()))
    return {"record": game.record | start}


def market_turn(random, _):
    deck = toons(random, 3, 4)
    shown = random.choice([{"face_up": deck}, {"grid": ", ".join(deck[:3])}])
    others = [{"deck": toons(random, 3, 4)}]
    return {
        **{"deck": deck, "fame": random.randint(0, 9), "market": toons(random, 1, 2), **shown},
        **{"players": [{"deck": deck}, *others], "actions_left": 1},
        "context": random.maybe(dismissed=toons(random, 1, 2), toon_deck=toons(random, 2, 3)),
        **random.maybe(smallest_deck=3, critics_choice=1, first_player=1, last_round=True),
        **random.maybe(difficulty="hard", objective="reach:8", other_dismissed=toons(random, 1, 1)),
    }


POSITION = QUESTIONS["/v1/flip7/odds"].answer_schema.fields["position"].schema.fields
REQUESTS = [
    *(
        (f"{game}/{route}", one_hand)
        for game in CARDS
        for route in ("odds", "thresholds", "verify")
    ),
    *(
        (f"flip7/{route}", one_hand)
        for route in ("check-sample", "compare", "formulas", "challenge")
    ),
    *((f"{game}/game", whole_table) for game in CARDS),
    *((f"{game}/replay", recorded) for game in CARDS),
    *((f"{game}/game", recorded_to_a_choice) for game in CARDS),
    ("flip7/review", logged),
    ("vengeance/targets", aiming_table),
    *(
        (f"zip-deck/{route}", zip_deck(question, route))
        for route in ("hi-lo", "snap", "rainbow", "rummy", "catch")
        for question in QUESTIONS[f"/v1/zip-deck/{route}"].request.questions
    ),
    *((f"fliptoons/{route}", toon_flip) for route in ("odds", "score")),
    ("fliptoons/thresholds", toon_deck),
    ("fliptoons/replay", toon_record),
    *(
        (f"fliptoons/{route}", market_turn)
        for route in ("market", "turns", "solo", "game", "final-flip")
    ),
]


def ask(question, request):
    return read_json(question.read(read_json(write_json(request))).body())


def answered(question, make, game):
    """Random requests that the route accepts, with their answers."""
    for seed in range(100 * CASES):
        made = make(Chance(seed), game)
        request = {name: made[name] for name in made if name in question.request_schema.fields}
        with suppress(Problem):
            yield request, ask(question, request)


def echo_of(answer):
    if "record" in answer:
        return {"record": answer["record"]}
    if "decisions" in answer:
        rows = answer["decisions"]
        return {"decisions": [row["position"] | {"decision": row["decision"]} for row in rows]}
    return answer["position"]


@pytest.mark.parametrize(("route", "make"), REQUESTS, ids=[route for route, _ in REQUESTS])
def test_an_echo_sent_back_gets_the_same_answer(route, make):
    question = QUESTIONS[f"/v1/{route}"]
    cases = list(islice(answered(question, make, route.partition("/")[0]), CASES))
    assert len(cases) == CASES
    for request, answer in cases:
        options = {name: request[name] for name in OPTIONS if name in request}
        again = ask(question, options | echo_of(answer))
        # What had to be assumed, such as a deck, is now given.
        assumed, still = (each["method"].pop("assumptions") for each in (answer, again))
        assert again == answer, request
        assert {*still} <= {*assumed}, request


def test_a_flip_four_at_work_is_still_at_work_in_the_echo():
    question = QUESTIONS["/v1/vengeance/odds"]
    piles = {"draw_pile": ["1"], "discards": ["2", "2"], "actions": "self"}
    answer = ask(question, {"hand": ["12", "flip_four"], "forced_draws": 1, **piles})
    assert answer["hit"]["value"] == 13
    assert ask(question, answer["position"]) == answer


def test_every_route_that_echoes_is_tried():
    def echoes(schema):
        lists = [field.item for field in schema.fields.values() if isinstance(field, ListOf)]
        inner = [item.schema for item in lists if hasattr(item, "schema")]
        return any({"position", "record"} & {*each.fields} for each in (schema, *inner))

    echoing = {path for path, question in QUESTIONS.items() if echoes(question.answer_schema)}
    assert echoing == {f"/v1/{route}" for route, _ in REQUESTS}
