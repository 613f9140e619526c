"""Do the chances hold at any table? `python -m benchmarks.table_families`. Figures are points.

Each table is a decision from a game between bots, changed to fit its family. One of its moves is
taken at random, and the stated chances after that move are set against rollouts to the game's end.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import click
import numpy as np

from benchmarks.table_decisions import EDITIONS, SEED, Edition
from benchmarks.table_odds import MEAN_ERROR, TO_THE_END, met
from odds.cards import Cards
from odds.kernels.compiled import Floats
from odds.method import Z_95
from odds.table.cards import HIGHEST_BONUS, TARGET
from odds.table.records.replay import states_along
from odds.table.referee import codes
from odds.table.referee.codes import GameState
from odds.table.referee.referee import Referee
from odds.table.table import HIGHEST_TARGET, Table
from odds.table.winning.evaluator import Evaluator
from odds.table.winning.lookahead import options_of
from odds.table.winning.playing_on import WIN
from odds.table.winning.rollouts import play_on

MOST_OUTSIDE = 2  # Of a rollout's 95% interval.
SEATS = 2, 3, 2, 4  # In turn.
FEWEST_TRIALS, MOST_TRIALS = 100, 3000


@dataclass(frozen=True)
class Maker:
    """Makes one table, of the family that each method is named after."""

    edition: Edition
    seats: int
    random: Random

    def decision(self, only_round: int | None = None, **settings: Any) -> Table:
        """From any round of a game, or from this one: 0 is the first, and -1 the last."""
        if self.edition.rules.name == "vengeance":
            settings["brutal"] = self.random.random() < 1 / 3
        lineup, seed = ["one_step"] * self.seats, self.random.getrandbits(31)
        record = self.edition.arena.replay(lineup, game=1, seed=seed, **settings).record
        record = {name: each for name, each in record.items() if name != "rounds"}
        by_round: dict[int, list[int]] = {}
        for count, state in enumerate(states_along(self.edition.rules, record)[0]):
            if state["awaits"][0] in (codes.CHOICE, codes.TARGET):
                by_round.setdefault(int(state["rounds"][0]), []).append(count)
        rounds = [*by_round.values()]
        if not rounds:
            return self.decision(only_round, **settings)
        counts = self.random.choice(rounds) if only_round is None else rounds[only_round]
        moves = record["moves"][: self.random.choice(counts)]
        table: Table = self.edition.game.replay(record | {"moves": moves}).table
        return table

    def with_pile(self, choose: Callable[[Cards], list[str]]) -> Table:
        """The pile is chosen from all the cards that are off the table. The rest are discarded."""
        table = self.decision()
        cards = table.draw_pile + table.discards
        pile = self.edition.rules.reader.read(choose(cards), "draw_pile")
        return replace(table, draw_pile=pile, discards=cards - pile, reshuffled=False)

    def ordinary(self) -> Table:
        return self.decision()

    def lopsided(self) -> Table:
        """Every copy of two to six numbers, and up to eight other cards."""
        numbers = [card.id for card in self.edition.rules.catalogue if card.copies > 3]
        rich = self.random.sample(numbers, self.random.randint(2, 6))

        def choose(cards: Cards) -> list[str]:
            others = [card for card in cards.elements() if card not in rich]
            kept = [card for card in cards.elements() if card in rich]
            return kept + self.random.sample(others, self.random.randint(0, 8))

        return self.with_pile(choose)

    def nearly_empty(self) -> Table:
        size = self.random.randint(0, 6)
        return self.with_pile(lambda cards: self.random.sample(cards.elements(), size))

    def playoff(self) -> Table:
        table, total = self.decision(), TARGET + self.random.randrange(30)
        totals = [total, total, *(total - self.random.randrange(50) for _ in table.players[2:])]
        self.random.shuffle(totals)
        players = [replace(each, total=totals.pop()) for each in table.players]
        return replace(table, players=players)

    def left(self) -> Table:
        """One more seat has played, and then left in the middle of a round."""
        table = replace(self, seats=self.seats + 1).decision()
        if table.action_card:
            return self.left()
        players, seat = list(table.players), self.random.choice(table.seats_from(table.turn)[1:])
        discards = table.discards + players[seat].hand
        players[seat] = table.player_type(players[seat].total, status="left")
        return replace(table, players=players, discards=discards)

    def target(self) -> Table:
        """Half of the targets are below the printed one."""
        highest = self.random.choice([TARGET, HIGHEST_TARGET])
        return self.decision(target=self.random.randint(1 + TARGET * (highest > TARGET), highest))

    def ties(self) -> Table:
        """In the last round, where the rule matters."""
        return self.decision(-1, rules={"ties": self.random.choice(codes.TIES[1:])})

    def shuffle(self) -> Table:
        return self.decision(rules={"shuffle": "each_round"})

    def after_bust(self) -> Table:
        return self.decision(rules={"after_bust": "aim"})

    def bonus(self) -> Table:
        return self.decision(rules={"bonus": self.random.randint(0, HIGHEST_BONUS)})

    def missing(self) -> Table:
        """Up to 20 cards at random, and every copy of up to three kinds."""
        deck = self.edition.rules.table_type.rulebook.full_deck(1)
        kinds = self.random.sample([*deck], self.random.randint(0, 3))
        others = [card for card in deck.elements() if card not in kinds]
        lost = [card for card in deck.elements() if card in kinds]
        lost += self.random.sample(others, self.random.randint(1, 20))
        return self.decision(rules={"missing": lost})


FAMILIES = (
    *("ordinary", "lopsided", "nearly_empty", "playoff", "left", "target"),
    *("ties", "shuffle", "after_bust", "bonus", "missing"),
)


def case(edition: Edition, family: str, seed: int, number: int) -> tuple[GameState, int]:
    """The state after a move, and the seat that made it."""
    maker = Maker(edition, SEATS[number % len(SEATS)], Random(f"{family} {seed} {number}"))
    while True:
        state = Referee(edition.rules, getattr(maker, family)(), for_advice=True).state
        if state["awaits"][0] in (codes.CHOICE, codes.TARGET):
            move = maker.random.choice(options_of(state))
            return edition.rules.after(state, move), int(state["seat"][0])


def rolled_out(edition: Edition, state: GameState, noise: float, file: Path) -> Floats:
    """Each seat's chance, and its standard error. A first few trials say how many are needed."""
    if not file.exists():
        evaluator, seed = Evaluator(edition.rules), Random(file.name).getrandbits(31)
        wins = play_on(evaluator, state, FEWEST_TRIALS, TO_THE_END, seed=seed)[:, WIN]
        trials = min(int((100 * wins.std(axis=0).max() / noise) ** 2), MOST_TRIALS)
        more = play_on(evaluator, state, max(0, trials - len(wins)), TO_THE_END, seed=seed + 1)
        wins = 100 * np.concatenate([wins, more[:, WIN]])
        np.save(file, [wins.mean(axis=0), wins.std(axis=0) / len(wins) ** 0.5])
    found: Floats = np.load(file)
    return found


def row(edition: Edition, family: str, count: int, seed: int, noise: float, folder: Path) -> str:
    """The mean is of the mover's chance, with the rollouts' noise left in. The rest are of all."""
    errors, noises, largest, outside = [], [], 0.0, 0.0
    for number in range(count):
        state, seat = case(edition, family, seed, number)
        file = folder / f"{edition.rules.name}-{family}-{seed}-{number}-{noise}.npy"
        chances, standard_errors = rolled_out(edition, state, noise, file)
        off = abs(100 * np.array(Evaluator(edition.rules).evaluate(state).wins, float) - chances)
        errors.append(off[seat])
        noises.append(standard_errors[seat])
        largest, outside = max(largest, *off), max(outside, *(off - Z_95 * standard_errors))
    is_met = np.mean(errors) < MEAN_ERROR and outside <= MOST_OUTSIDE
    figures = " | ".join(f"{x:.2f}" for x in (np.mean(errors), np.mean(noises), largest, outside))
    return f"| {edition.rules.name} | {family} | {figures} | {met(bool(is_met))} |"


@click.command()
@click.argument("families", nargs=-1, type=click.Choice(FAMILIES))
@click.option("--edition", "editions", type=click.Choice([*EDITIONS]), multiple=True)
@click.option("--count", default=24, show_default=True, help="Tables in a family.")
@click.option("--seed", default=SEED, show_default=True)
@click.option("--noise", default=0.25, show_default=True, help="The standard error to aim for.")
@click.option("--keep", type=click.Path(exists=True, file_okay=False), help="Reuse rollouts here.")
def main(
    families: tuple[str, ...],
    editions: tuple[str, ...],
    count: int,
    seed: int,
    noise: float,
    keep: str | None,
) -> None:
    print("| Edition | Family | Mean error | Standard error | Largest | Outside | Met |")
    print("|---|---|---|---|---|---|---|")
    with TemporaryDirectory() as scratch:
        for edition in (EDITIONS[name] for name in editions or EDITIONS):
            for family in families or FAMILIES:
                if family != "after_bust" or "aim" in edition.rules.table_type.rulebook.after_bust:
                    found = row(edition, family, count, seed, noise, Path(keep or scratch))
                    print(found, flush=True)


if __name__ == "__main__":
    main()
