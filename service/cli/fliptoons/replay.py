"""`flip-odds fliptoons replay`: a record's story, its score sheet and the move that is awaited."""

from itertools import groupby
from typing import Any

import click

from odds.errors import escaped
from odds.fliptoons.records.replay import Replay
from odds.fliptoons.rules.dealing import DIFFICULTIES
from odds.fliptoons.rules.referee.events import Event
from service.cli.asking import show
from service.cli.text import columns
from service.cli.whole_games.check import check_option
from service.cli.whole_games.replay import record_command
from service.fliptoons.records import REPLAY

SEASONS = click.Choice(("1", "2", "both", "mixed"), case_sensitive=False)
DIFFICULTY = click.Choice(DIFFICULTIES, case_sensitive=False)
RECORD_OPTIONS = (
    click.Option(["--season"], type=SEASONS, help="By default 1, or both past 4 players."),
    click.Option(["--difficulty"], type=DIFFICULTY, help="For one player. By default normal."),
    click.Option(["--first-player"], type=int, help="The seat that buys first, by default 0."),
    click.Option(["--unrecorded"], is_flag=True, default=None, help="Follow only seat 0's cards."),
)


def describe_replay(game: Replay) -> str:
    names = [
        f"Seat {seat}" if player.id is None else escaped(str(player.id))
        for seat, player in enumerate(game.table.players)
    ]
    blocks = [
        "\n".join([_title(game, number), *(f"  {_told(event, names)}" for event in events)])
        for number, events in groupby(game.events, lambda event: event.round)
    ]
    if game.rounds:
        blocks.append(_score_sheet(game, names))
    return "\n\n".join([*blocks, _ending(game, names)])


def _title(game: Replay, number: int) -> str:
    return (
        "Final Flip" if game.table.final_flip and number == game.table.round else f"Round {number}"
    )


def _told(event: Event, names: list[str]) -> str:
    if event.seat is None:
        return f"The market is {', '.join(event.cards) or 'empty'}."
    who, other = names[event.seat], None if event.other is None else names[event.other]
    match event.action:
        case "flip":
            cards = f" flips {', '.join(event.cards)}, and" if event.cards else ""
            return f"{who}{cards} scores {'?' if event.fame is None else event.fame}."
        case "done":
            return f"{who} ends the turn."
        case "discard":
            return f"The {event.card} leaves the market."
        case "give":
            return f"{who} gives the {event.card} to {other or 'the toon deck'}."
        case "take":
            return f"{who} takes {event.card} from {other}'s dismissed pile."
        case "redraw":
            return f"{who} redraws {' and '.join(event.cards)}."
    verb = "hires" if event.action == "hire" else "dismisses"
    return f"{who} {verb} {event.card} " + (f"by {event.by}." if event.by else f"for {event.fame}.")


def _score_sheet(game: Replay, names: list[str]) -> str:
    first = game.record.get("start", {}).get("round", 1)
    labels = (
        number if not game.table.final_flip or number < game.table.round else "Final"
        for number in range(first, first + len(game.rounds))
    )
    rows = [
        (label, *("-" if fame is None else fame for fame in row))
        for label, row in zip(labels, game.rounds, strict=True)
    ]
    return columns([("Round", *names), *rows])


def _ending(game: Replay, names: list[str]) -> str:
    holder = game.table.critics_choice
    award = (
        "" if holder is None else f"{names[holder]} has Critic's Choice, for 3 in the Final Flip.\n"
    )
    if game.winner is not None:
        return f"{award}{names[game.winner]} wins."
    if game.next is None:
        return "The toon deck has run out, so the game is lost."
    moves = [f"{o.move} (for {o.cost})" if o.cost else o.move for o in game.next.options]
    step, legal = game.next.step, ", ".join(moves or game.next.legal)
    return f"{award}Next ({step}, {names[game.next.seat]}): {legal}."


def _replay(_game: str, request: dict[str, Any]) -> None:
    show(REPLAY, request, describe_replay)


replay = record_command(
    "replay",
    "Tell a recorded game's story, with its score sheet and the move that is awaited.",
    _replay,
    "fliptoons",
    "flip-odds fliptoons replay game.json\n"
    'flip-odds fliptoons replay "goat eagle bull cat dog, fame 5, fame 5" --players Ann,Bo\n'
    "flip-odds fliptoons replay --check games.jsonl",
    settings=RECORD_OPTIONS,
)
replay.params.append(check_option())
