"""Everything that the service offers, by name, so that nothing is imported before it is needed."""

from functools import cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from service.question import Question

# Modules with a QUESTIONS tuple, in the order of the reference page.
ROUTES: tuple[str, ...] = (
    "service.flip7.catalogue",
    # End of routes.
)

# Command name: the click command, and its line in `flip-odds --help`.
COMMANDS: dict[str, tuple[str, str]] = {
    "flip7": ("service.cli.flip7:flip7", "Hit or stay: the odds of a Flip 7 hand."),
    # End of commands.
}

# Functions that compile, or load from disk, a group of kernels. They run in this order.
WARM_UPS: dict[str, str] = {
    # End of warm-ups.
}


@cache
def questions() -> dict[str, "Question[Any, Any]"]:
    """Every question, by its path."""
    return {each.path: each for name in ROUTES for each in resolve_name(f"{name}:QUESTIONS")}
