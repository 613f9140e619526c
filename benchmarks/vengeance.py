"""With a Vengeance, uncached: python -m benchmarks.vengeance"""

from functools import partial
from random import Random
from statistics import median

from benchmarks.yardstick import Report, cpu_ms
from odds.cards import Cards
from odds.vengeance import Player, Position, Table, analyze, targets, thresholds, verify
from odds.vengeance.rules.cards import ACTIONS, MODIFIERS, UNLUCKY_7, full_deck
from odds.vengeance.rules.draws import busts
from odds.vengeance.warm_up import warm_up

MEDIAN_MS, WORST_MS = 100, 2000
POSITIONS = 60
EVERYTHING = ("fractions", "outcomes", "next_card")

_ON_THE_TABLE = 10


def dealt_hand(deck: list[str], cards: int) -> Cards:
    """Take up to so many cards off `deck`, putting back what would not stay in a hand."""
    hand = Cards()
    for _ in range(cards):
        card = deck.pop()
        if card in ACTIONS or busts(hand, card) or (card == UNLUCKY_7 and hand):
            deck.insert(0, card)
        else:
            hand += {card: 1}
    return hand


def position_in_play(seed: int, actions: str) -> Position:
    """One to five cards in hand, and the draw pile anywhere between full and empty."""
    random, deck = Random(seed), full_deck().elements()
    random.shuffle(deck)
    hand = dealt_hand(deck, random.randint(1, 5))
    rest = deck[:-_ON_THE_TABLE]
    split = random.randint(1, len(rest))
    return Position(hand, draw_pile=rest[:split], discards=rest[split:], actions=actions)


def table_in_play(seed: int, players: int, action_card: str) -> Table:
    random, deck = Random(seed), full_deck(2 if players > 10 else 1).elements()
    random.shuffle(deck)
    seats = [Player(dealt_hand(deck, random.randint(1, 6))) for _ in range(players)]
    return Table(seats, action_card=action_card, deck_count=2 if players > 10 else 1)


def main() -> None:
    warm_up()
    report = Report()
    for actions in ("give_away", "self"):
        in_play = [position_in_play(seed, actions) for seed in range(POSITIONS)]
        times = [cpu_ms(partial(analyze, position)) for position in in_play]
        case = f"Vengeance odds, `{actions}`"
        report.time(f"{case}: median of {POSITIONS} positions in play", median(times), MEDIAN_MS)
        report.time(f"{case}: the slowest of them", max(times), WORST_MS)
        empty = Position(actions=actions)
        cases = {
            "three cards, full deck": partial(analyze, Position("3 7 10", actions=actions)),
            "no cards": partial(analyze, empty),
            "no cards, every extra": partial(analyze, empty, include=EVERYTHING),
            "six modifiers, two decks": partial(
                analyze, Position(MODIFIERS, deck_count=2, actions=actions), include=EVERYTHING
            ),
        }
        for name, work in cases.items():
            report.time(f"{case}: {name}", cpu_ms(work), WORST_MS)
        verifying = partial(verify, {"stay_at": 25}, empty)
        report.time(f"Vengeance verify, `{actions}`: no cards", cpu_ms(verifying), WORST_MS)
        charting = partial(thresholds, empty)
        report.time(f"Vengeance thresholds, `{actions}`: no cards", cpu_ms(charting), WORST_MS)
    tables = [table_in_play(seed, 4, ("steal", "swap", "discard")[seed % 3]) for seed in range(30)]
    times = [cpu_ms(partial(targets, table)) for table in tables]
    report.time("Vengeance targets: median of 30 tables of four", median(times), MEDIAN_MS)
    crowded = partial(targets, table_in_play(0, 18, "swap"))
    report.time("Vengeance targets: a Swap among 18 players", cpu_ms(crowded), WORST_MS)


if __name__ == "__main__":
    main()
