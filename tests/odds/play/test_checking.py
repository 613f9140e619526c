"""Simulators with planted bugs. Each is the plain referee, which shares no code with ours."""

import json
import tracemalloc
from collections import Counter
from io import BytesIO, StringIO
from random import Random

import pytest

from odds.errors import OddsError
from odds.play.checking import MOST_FAULTS, Place, check_records
from odds.reading import json_stream
from tests.reference import flip7_game, vengeance_game


class DoublesThePlusCards(flip7_game.Game):
    def score(self, seat):
        hand = self.hands[seat]
        plus = sum(int(card) for card in hand if card.startswith("+"))
        return super().score(seat) + plus * ("x2" in hand)


class ForgetsTheBonus(flip7_game.Game):
    def score(self, seat):
        return super().score(seat) - 15 * (seat == self.flipped_7)


class KeepsTheDeal(flip7_game.Game):
    def play_round(self):
        dealer = self.dealer
        super().play_round()
        self.dealer = dealer


class PlaysOn(flip7_game.Game):
    def play(self):
        super().play().play_round()
        return self


class ShufflesEachRound(flip7_game.Game):
    def play_round(self):
        self.shuffle()
        super().play_round()


class StopsEarly(flip7_game.Game):
    def play(self):
        self.play_round()
        return self


def simulated(simulator, seed, game="flip7"):
    random, moves = Random(seed), []

    def ask(seat, awaits, legal):
        if awaits == "target":
            move = random.choice(sorted(legal))
        elif awaits == "choice" and len(table.hands[seat]) >= random.randint(3, 9):
            move = "stay"
        else:
            move = random.choice(sorted(table.drawable().elements()))
        moves.append(move)
        return move

    table = simulator(ask, 3)
    table.play()
    return {"game": game, "players": 3, "moves": moves, "rounds": table.rounds}


def lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


@pytest.fixture(scope="module")
def honest():
    editions = [(flip7_game.Game, "flip7"), (vengeance_game.Game, "vengeance")]
    return [simulated(kind, seed, game) for seed in range(10) for kind, game in editions]


def test_honest_simulators_pass(honest):
    check = check_records(honest)
    assert (check.games, check.at_fault, check.unfinished, check.unclaimed) == (20, 0, 0, 0)


@pytest.mark.parametrize("simulator", [DoublesThePlusCards, ForgetsTheBonus])
def test_a_scoring_bug_shows_at_its_first_score(simulator):
    records, expected = [simulated(simulator, seed) for seed in range(60)], []
    for seed, record in enumerate(records):
        pairs = zip(record["rounds"], simulated(flip7_game.Game, seed)["rounds"], strict=False)
        expected += [
            (seed + 1, number, seat, claims[seat], scores[seat])
            for number, (claims, scores) in enumerate(pairs, 1)
            for seat in range(3)
            if claims[seat] != scores[seat]
        ][:1]
    faults = check_records(StringIO(lines(records))).faults
    assert len(expected) > 5
    assert [(f.line, f.round, f.seat, f.claimed, f.right) for f in faults] == expected
    for fault in faults:
        table = flip7_game.Game(None, 1)
        table.hands, table.flipped_7 = [fault.hand], None
        assert fault.right == table.score(0) + 15 * (len(table.numbers(0)) == 7)


def test_a_wrong_dealer_shows_in_the_second_round():
    check = check_records(simulated(KeepsTheDeal, seed) for seed in range(20))
    assert check.at_fault == 20
    assert Counter(fault.round for fault in check.faults).most_common(1)[0][0] == 2
    assert any("check who plays first" in fault.detail for fault in check.faults)


def test_playing_on_shows_at_the_first_move_past_the_end():
    [fault] = check_records(simulated(PlaysOn, 1)).faults
    assert fault.move == len(simulated(flip7_game.Game, 1)["moves"]) + 1
    assert (fault.code, fault.legal) == ("illegal_move", ())
    assert "the game is over" in fault.detail


def test_an_unwritten_shuffle_shows_as_a_card_that_cannot_come():
    record = simulated(ShufflesEachRound, 1)
    [fault] = check_records([record]).faults
    assert fault.legal
    assert record["moves"][fault.move - 1] not in fault.legal
    assert "write shuffle" in fault.detail


def test_unfinished_and_unclaimed_games_are_counted(honest):
    check = check_records([honest[0] | {"rounds": None}, simulated(StopsEarly, 1), honest[1]])
    assert (check.at_fault, check.unfinished, check.unclaimed) == (0, 1, 1)
    assert check.first_unfinished == Place(2, None)


RIGHT = {"players": ["Zoë", 'B"}o'], "moves": ["7", "×2", {"turn": 0}], "brutal": False}
WRONG = {"players": 1, "moves": "7 +4 x2 stay", "rounds": [[22]]}
THREE = [RIGHT, WRONG, RIGHT]


@pytest.mark.parametrize("at_once", [1, 2, 7, 1 << 16])
@pytest.mark.parametrize(
    ("saved", "line"),
    [
        (lines(THREE).encode(), 2),
        (lines(THREE).strip().replace("\n", "\r\n\r\n").encode("utf-8-sig"), 3),
        (lines(THREE).replace("\n", "\r").encode("utf-16"), 2),
        (b"".join(lines([each]).encode("utf-8-sig") for each in THREE), 2),
        (json.dumps(THREE, ensure_ascii=False).encode(), 1),
        (json.dumps(THREE, indent=2).encode(), 16),
        (f"```json\n// Tuesday's run\n{json.dumps(THREE)}\n```".encode(), 3),
        ("\n".join(json.dumps(each, indent=0) for each in THREE).encode(), 15),
        (lines({"record": {**r, "rounds": None}, "rounds": r.get("rounds")} for r in THREE), 2),
    ],
    ids=range(9),
)
def test_files_as_people_save_them(monkeypatch, at_once, saved, line):
    monkeypatch.setattr(json_stream, "_AT_ONCE", at_once)
    check = check_records(BytesIO(saved) if isinstance(saved, bytes) else StringIO(saved))
    assert (check.games, [(f.game, f.line, f.right) for f in check.faults]) == (3, [(2, line, 18)])


@pytest.mark.parametrize(
    ("broken", "words"),
    [
        ('{"players": 2, "moves": ["7",', "not valid JSON (line 4, column 1)"),
        ('{"players": 2, "moves": ["7', "not valid JSON (line 2, column 28)"),
        ("{'players': 2}", "straight double quotes"),
        ("Game 1 done", "must start here, not 'Game 1 done'"),
        ('{"players": 2, "players": 3}', "duplicate key"),
        ('{"players": ' + "[" * 100_000, "nested"),
        ('{"players": 2, "game": "uno"}', "must be one of"),
        ('{"players": 2, "round": []}', "did you mean 'rounds'"),
    ],
    ids=range(8),
)
def test_a_broken_line_hides_no_other(broken, words):
    check = check_records(StringIO(f"{lines([RIGHT])}{broken}\n{lines([WRONG, RIGHT])}"))
    assert (check.games, [fault.line for fault in check.faults]) == (4, [2, 3])
    assert words in check.faults[0].detail


@pytest.mark.parametrize("cut", [1, 2, 9])
def test_a_list_that_was_cut_short_is_at_fault(cut):
    [fault] = check_records(StringIO(json.dumps([RIGHT, RIGHT])[:-cut])).faults
    assert "the file ends" in fault.detail


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (BytesIO(b""), "none to check"),
        (StringIO("[]"), "none to check"),
        (StringIO("7 freeze @0"), "must be records in JSON"),
        (BytesIO(b"\x1f\x8b..."), "gzip"),
        ("no-such-file.jsonl", "cannot read"),
    ],
)
def test_what_holds_no_records_is_refused(source, words):
    with pytest.raises(OddsError, match=words):
        check_records(source)


def test_memory_is_flat():
    def peak(count):
        text = StringIO(json.dumps([{"record": WRONG, "note": "x" * 5000}] * count))
        tracemalloc.start()
        check = check_records(text)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert (check.at_fault, len(check.faults)) == (count, MOST_FAULTS)
        return most

    assert peak(600) < 1.5 * peak(150)


@pytest.mark.parametrize("records", [None, b'{"players": 2}'])
def test_what_holds_no_records_is_refused_and_not_counted_as_games(records):
    with pytest.raises(OddsError, match=r"^records: must be a path"):
        check_records(records)
