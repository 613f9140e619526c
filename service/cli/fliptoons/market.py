"""The `flip-odds fliptoons` commands for the Market: its advice, and the arena."""

import json
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

import click

from odds.fliptoons import simulate, simulate_solo
from odds.fliptoons.arena.bots import PLAYERS
from odds.fliptoons.arena.simulator import LARGEST_SEED, MOST_GAMES
from odds.fliptoons.game.market.advice import MarketAdvice
from odds.fliptoons.game.race.advice import GameAdvice, GameTurn
from odds.fliptoons.game.solo.advice import SoloAdvice, SoloTurn
from odds.fliptoons.objective import Mean, Objective, Reach
from odds.fliptoons.rules.dealing import DIFFICULTIES
from odds.fliptoons.rules_of_thumb.summary import Thresholds
from odds.method import Value
from service.cli.asking import question_command
from service.cli.fliptoons.seats import seats_command
from service.cli.text import columns, method_lines, number, percent
from service.cli.tournaments import describe_results, executor, executor_options
from service.fliptoons.game import GAME
from service.fliptoons.market import MARKET
from service.fliptoons.solo import SOLO
from service.fliptoons.thresholds import THRESHOLDS

_SEASONS = {"1": (1,), "2": (2,), "mixed": (1, 2)}


def _unit(objective: Objective) -> tuple[str, Callable[[Value], str]]:
    """What the objective measures, and how to write it."""
    if isinstance(objective, Mean):
        return "Mean fame", number
    return f"{objective.target} or more" if isinstance(objective, Reach) else "Wins", percent


def _gain(gain: Value | None, objective: Objective) -> str:
    if gain is None:
        return "-"
    return f"{float(gain):+.3f}" if isinstance(objective, Mean) else f"{float(gain):+.2%}"


def _market(advice: MarketAdvice) -> str:
    title, write = _unit(advice.objective)
    rows = [(write(t.value), _gain(t.gain, advice.objective), t.summary) for t in advice.turns]
    for turn in advice.redraws.turns if advice.redraws else ():
        rows.append(
            (write(turn.value), _gain(turn.gain, advice.objective), f"{turn.summary} (sampled)")
        )
    return f"{columns([(title, 'Gain', 'Turn'), *rows])}\n\n{method_lines(advice.method)}"


def _thresholds(answer: Thresholds) -> str:
    objective = answer.position.objective
    title, write = _unit(objective)
    hire = answer.hire_above
    summary = [
        (title, write(answer.value)),
        ("Hire a plain card", "never" if hire is None else f"worth more than {number(hire)}"),
        ("Best size", str(answer.best_size)),
        ("Stop", "yes, nothing beats passing" if answer.stop else "no"),
        ("Re-flip below", number(answer.reflip_below)),
    ]
    if answer.reflip_better is not None:
        better = f"it scores more {percent(answer.reflip_better)} of the time"
        summary.append(("Re-flip now", f"{'yes' if answer.reflip else 'no'}; {better}"))
    sizes = [
        (
            f"{size.size}{'' if size.proven else '?'}",
            write(size.value),
            " ".join(size.dismiss.elements()),
        )
        for size in answer.by_size
    ]
    cards = [
        (card.card, _gain(card.hire_gain, objective), _gain(card.dismiss_gain, objective))
        for card in answer.cards
    ]
    blocks = [
        columns(summary),
        columns([("Size", title, "Dismiss"), *sizes]),
        columns([("Card", "Hire", "Dismiss"), *cards]),
    ]
    return "\n\n".join([*blocks, method_lines(answer.method)])


def _solo(advice: SoloAdvice) -> str:
    def figures(turn: SoloTurn) -> tuple[object, ...]:
        now, mean = percent(turn.win_next_flip), number(turn.mean)
        return percent(turn.win), _cost(turn), now, mean, turn.toons_left, turn.summary

    heading = "Wins", "Cost", "30 next flip", "Mean fame", "Toons left", "Turn"
    table = columns([heading, *map(figures, advice.turns)])
    advised = "\n".join([f"Advice: {advice.best.summary}", *map(_rated, advice.rated)])
    return f"{advised}\n\n{table}\n\n{method_lines(advice.method)}"


def _cost(turn: SoloTurn | GameTurn) -> str:
    return f"{float(turn.cost):.2%}"


def _rated(turn: SoloTurn | GameTurn) -> str:
    return f"Asked: {turn.summary}. It wins {percent(turn.win)}, and costs {percent(turn.cost)}."


@click.command("simulate", short_help="Measure a solo player's win rate.")
@click.option("--player", type=click.Choice(list(PLAYERS), False), default="advisor")
@click.option("--season", type=click.Choice(list(_SEASONS), False), default="1")
@click.option("--difficulty", type=click.Choice(DIFFICULTIES, False), default="normal")
@click.option("--games", type=click.IntRange(1, MOST_GAMES), default=100, show_default=True)
@click.option("--seed", type=click.IntRange(0, LARGEST_SEED), default=0, help="The first game's.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def _simulate(season: str, as_json: bool, **match: Any) -> None:
    """Play seeded solo games by the full rules, and print the win rate with its 95% interval."""
    result = simulate_solo(seasons=_SEASONS[season], progress=True, **match)
    won = f"{result.player} won {result.wins:,} of {result.games:,} games"
    text = f"{won}: {percent(result.win_rate)}"
    click.echo(json.dumps(asdict(result)) if as_json else f"{text}\n{method_lines(result.method)}")


@click.command("arena", short_help="Play whole games between bots.")
@click.argument("players", nargs=-1, required=True)
@click.option(
    "--season", type=click.Choice(list(_SEASONS), False), help="1, or both past 4 players."
)
@click.option(
    "--difficulty", type=click.Choice(DIFFICULTIES, False), default="normal", help="Solo."
)
@click.option("--games", default=100, show_default=True)
@click.option("--seed", default=0, show_default=True, help="The first game's.")
@executor_options
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def _arena(
    season: str | None, workers: int | None, dask: str | None, as_json: bool, **match: Any
) -> None:
    """Play 1 to 8 PLAYERS (advisor, greedy or random) by the full rules, with the seats rotated."""
    with executor(dask, workers, processes=workers is not None) as pool:
        results = simulate(
            seasons=_SEASONS.get(season or ""), executor=pool, progress=True, **match
        )
    click.echo(json.dumps(asdict(results)) if as_json else describe_results(results))


def _game(advice: GameAdvice) -> str:
    seats = [(each.seat, percent(each.win)) for each in advice.players]
    turns = [(percent(turn.win), _cost(turn), turn.summary) for turn in advice.turns]
    tables = columns([("Seat", "Wins"), *seats]), columns([("You win", "Cost", "Turn"), *turns])
    return "\n\n".join((*tables, *map(_rated, advice.rated), method_lines(advice.method)))


_TURN = '--face-up starter --fame 7 --market "eagle butterfly goat rooster bull"'

COMMANDS = (
    question_command(
        MARKET,
        "market",
        _market,
        words="deck",
        examples=f"flip-odds fliptoons market starter {_TURN}",
    ),
    question_command(
        THRESHOLDS,
        "thresholds",
        _thresholds,
        words="deck",
        examples="flip-odds fliptoons thresholds starter lion horse --objective reach:15 --fame 12",
    ),
    question_command(
        SOLO, "solo", _solo, words="deck", examples=f"flip-odds fliptoons solo starter {_TURN}"
    ),
    seats_command(GAME, "game", _game, f'flip-odds fliptoons game starter "starter, dog" {_TURN}'),
    _simulate,
    _arena,
)
