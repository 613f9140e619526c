"""Everything that the service offers, by name, so that nothing is imported before it is needed."""

from functools import cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from service.question import Question

# Modules with a QUESTIONS tuple, in the order of the reference page.
ROUTES: tuple[str, ...] = (
    "service.flip7.odds",
    "service.flip7.thresholds",
    "service.flip7.verify",
    "service.flip7.check_sample",
    "service.flip7.review",
    "service.flip7.formulas",
    "service.flip7.game",
    "service.flip7.challenge",
    "service.flip7.catalogue",
    "service.zipdeck.routes",
    "service.vengeance.odds",
    "service.vengeance.targets",
    "service.vengeance.strategies",
    "service.fliptoons.odds",
    "service.fliptoons.score",
    "service.fliptoons.thresholds",
    "service.fliptoons.market",
    "service.fliptoons.final_flip",
    "service.fliptoons.solo",
    "service.fliptoons.catalogue",
    # End of routes.
)

# Flask blueprints for pages and scripts.
PAGES: tuple[str, ...] = (
    "service.page:page",
    # End of pages.
)

# Command name: the click command, and its line in `flip-odds --help`.
COMMANDS: dict[str, tuple[str, str]] = {
    "serve": ("service.cli.serve:serve", "Run the HTTP service."),
    "warm-up": ("service.cli.warm_up:warm_up", "Compile every game's kernels now, once."),
    "flip7": ("service.cli.flip7:flip7", "Hit or stay: the odds of a Flip 7 hand."),
    "thresholds": ("service.cli.stopping:thresholds", "Flip 7's best simple stopping rules."),
    "verify": ("service.cli.stopping:verify", "A Flip 7 strategy's exact worth and mistakes."),
    "review": ("service.cli.stopping:review", "What each decision in a Flip 7 log cost."),
    "check-sample": ("service.cli.check_sample:check_sample", "Test a Flip 7 simulator's scores."),
    "formulas": ("service.cli.stopping:formulas", "The odds of a Flip 7 hand as formulas."),
    "game": ("service.cli.game:game", "Flip 7: who wins, and the move or target for winning."),
    "challenge": ("service.cli.game:challenge", "Flip 7 alone: the chance of 200 in five rounds."),
    "arena": ("service.cli.arena:arena", "Flip 7: play strategies against each other."),
    "zip-deck": ("service.cli.zipdeck:zip_deck", "Odds for the five Zip Deck games."),
    "vengeance": ("service.cli.vengeance:vengeance", "Odds for Flip 7: With a Vengeance."),
    "fliptoons": ("service.cli.fliptoons:fliptoons", "Odds, scores and advice for FlipToons."),
    # End of commands.
}

# Functions that compile, or load from disk, a group of kernels. They run in this order.
WARM_UPS: dict[str, str] = {
    "flip7": "odds.flip7.warm_up:warm_up",
    "flip7-strategies": "odds.flip7.strategies.warm_up:warm_up",
    "zip-deck": "odds.zipdeck.warm_up:warm_up",
    "vengeance": "odds.vengeance.warm_up:warm_up",
    "fliptoons": "odds.fliptoons.warm_up:warm_up",
    "flip7-game": "odds.flip7.game.warm_up:warm_up",
    # End of warm-ups.
}


@cache
def questions() -> dict[str, "Question[Any, Any]"]:
    """Every question, by its path."""
    return {each.path: each for name in ROUTES for each in resolve_name(f"{name}:QUESTIONS")}
