"""The `flip-odds fliptoons` commands for the Market: its advice."""

from collections.abc import Callable

import click

from odds.fliptoons.game.market.advice import MarketAdvice
from odds.fliptoons.game.race.advice import GameAdvice, GameTurn
from odds.fliptoons.game.solo.advice import SoloAdvice, SoloTurn
from odds.fliptoons.objective import Mean, Objective, Reach
from odds.fliptoons.rules_of_thumb.summary import Thresholds
from odds.method import Value
from service.cli.asking import question_command
from service.cli.fliptoons.arena import arena, simulate
from service.cli.fliptoons.replay import replay
from service.cli.fliptoons.review import game_review
from service.cli.fliptoons.seats import seats_command
from service.cli.text import columns, method_lines, number, percent
from service.cli.whole_games.replay import record_in
from service.fliptoons.game import GAME
from service.fliptoons.market import MARKET
from service.fliptoons.solo import SOLO
from service.fliptoons.thresholds import THRESHOLDS
from service.formats.json_text import write_json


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


def _game(advice: GameAdvice) -> str:
    seats = [(each.seat, percent(each.win)) for each in advice.players]
    turns = [(percent(turn.win), _cost(turn), turn.summary) for turn in advice.turns]
    tables = columns([("Seat", "Wins"), *seats]), columns([("You win", "Cost", "Turn"), *turns])
    return "\n\n".join((*tables, *map(_rated, advice.rated), method_lines(advice.method)))


_TURN = '--face-up starter --fame 7 --market "eagle butterfly goat rooster bull"'


def _with_record_file(command: click.Command) -> click.Command:
    """`--record` may name a file."""
    [option] = (each for each in command.params if each.name == "record")
    option.callback = lambda _context, _option, texts: [
        write_json(record_in(text)).decode() for text in texts
    ]
    return command


COMMANDS = (
    _with_record_file(
        question_command(
            MARKET,
            "market",
            _market,
            words="deck",
            examples=f"flip-odds fliptoons market starter {_TURN}",
        )
    ),
    question_command(
        THRESHOLDS,
        "thresholds",
        _thresholds,
        words="deck",
        examples="flip-odds fliptoons thresholds starter lion horse --objective reach:15 --fame 12",
    ),
    _with_record_file(
        question_command(
            SOLO, "solo", _solo, words="deck", examples=f"flip-odds fliptoons solo starter {_TURN}"
        )
    ),
    _with_record_file(
        seats_command(
            GAME, "game", _game, f'flip-odds fliptoons game starter "starter, dog" {_TURN}'
        )
    ),
    simulate,
    arena,
    replay,
    game_review,
)
