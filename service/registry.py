"""Everything that the service offers, by name, so that nothing is imported before it is needed."""

from functools import cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from service.questions.question import Question

# Each `Question` in `service`, in the order of the reference page.
ROUTES: tuple[str, ...] = (
    "flip7.odds:ODDS",
    "flip7.thresholds:THRESHOLDS",
    "flip7.verify:VERIFY",
    "flip7.compare:COMPARE",
    "flip7.check_sample:CHECK_SAMPLE",
    "flip7.review:REVIEW",
    "flip7.formulas:FORMULAS",
    "flip7.game:GAME",
    "flip7.replay:REPLAY",
    "flip7.replay:GAME_REVIEW",
    "flip7.challenge:CHALLENGE",
    "flip7.odds:CARDS",
    "flip7.odds:SPELLING",
    "zipdeck.hi_lo:HI_LO",
    "zipdeck.snap:SNAP",
    "zipdeck.rainbow:RAINBOW",
    "zipdeck.rummy:RUMMY",
    "zipdeck.catch:CATCH",
    "zipdeck.catalogue:CARDS",
    "vengeance.odds:ODDS",
    "vengeance.odds:CARDS",
    "vengeance.odds:SPELLING",
    "vengeance.targets:TARGETS",
    "vengeance.game:GAME",
    "vengeance.replay:REPLAY",
    "vengeance.replay:GAME_REVIEW",
    "vengeance.thresholds:THRESHOLDS",
    "vengeance.verify:VERIFY",
    "fliptoons.odds:ODDS",
    "fliptoons.score:SCORE",
    "fliptoons.thresholds:THRESHOLDS",
    "fliptoons.market:MARKET",
    "fliptoons.final_flip:FINAL_FLIP",
    "fliptoons.solo:SOLO",
    "fliptoons.game:GAME",
    "fliptoons.records:REPLAY",
    "fliptoons.review:GAME_REVIEW",
    "fliptoons.following:FLIP",
    "fliptoons.following:TURNS",
    "fliptoons.catalogue:CARDS",
    "fliptoons.catalogue:SPELLING",
)

# Command name: the click command in `service.cli`, and its line in `flip-odds --help`.
COMMANDS: dict[str, tuple[str, str]] = {
    "serve": ("serve:serve", "Run the HTTP service."),
    "warm-up": ("warm_up:warm_up", "Compile every game's kernels now, once."),
    "flip7": ("flip7.odds:flip7", "Hit or stay: the odds of a Flip 7 hand."),
    "thresholds": ("flip7.stopping:thresholds", "Flip 7's best simple stopping rules."),
    "verify": ("flip7.stopping:verify", "A Flip 7 strategy's exact worth and mistakes."),
    "compare": ("flip7.compare:compare", "Rank Flip 7 strategies on the same piles."),
    "review": ("flip7.stopping:review", "What each decision in a Flip 7 log cost."),
    "check-sample": ("flip7.check_sample:check_sample", "Test a Flip 7 simulator's scores."),
    "formulas": ("flip7.stopping:formulas", "The odds of a Flip 7 hand as formulas."),
    "game": ("flip7.game:game", "Flip 7: who wins, and the move or target for winning."),
    "challenge": ("flip7.game:challenge", "Flip 7 alone: the chance of 200 in five rounds."),
    "replay": ("whole_games.replay:replay", "Tell a recorded game's story, with its score sheet."),
    "game-review": ("whole_games.game_review:game_review", "Luck and play in a recorded game."),
    "arena": ("flip7.game:arena", "Flip 7: play strategies against each other."),
    "zip-deck": ("zipdeck:zip_deck", "Odds for the five Zip Deck games."),
    "vengeance": ("vengeance:vengeance", "Odds for Flip 7: With a Vengeance."),
    "fliptoons": ("fliptoons.odds:fliptoons", "Odds, scores and advice for FlipToons."),
}

# Functions that compile, or load from disk, a group of kernels. They run in this order.
WARM_UPS: dict[str, str] = {
    "flip7": "odds.flip7.warm_up:warm_up",
    "flip7-strategies": "odds.flip7.warm_up:warm_up_strategies",
    "zip-deck": "odds.zipdeck.warm_up:warm_up",
    "vengeance": "odds.vengeance.warm_up:warm_up",
    "fliptoons": "odds.fliptoons.warm_up:warm_up",
    "flip7-game": "odds.flip7.warm_up:warm_up_game",
    "flip7-referee": "odds.flip7.warm_up:warm_up_referee",
    "vengeance-game": "odds.vengeance.warm_up:warm_up_game",
    "vengeance-referee": "odds.vengeance.warm_up:warm_up_referee",
}
# No route needs these, so only `flip-odds warm-up` runs them.
WARM_UPS_OF_THE_LIBRARY: dict[str, str] = {
    "flip7-grading": "odds.flip7.warm_up:warm_up_grading",
    "vengeance-grading": "odds.vengeance.warm_up:warm_up_grading",
}


@cache
def questions() -> dict[str, "Question[Any, Any]"]:
    """Every question, by its path."""
    found = (resolve_name(f"service.{name}") for name in ROUTES)
    return {question.path: question for question in found}
