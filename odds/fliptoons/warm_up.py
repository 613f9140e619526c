"""Compiling, or loading, the FlipToons kernels ahead of the first question."""

from odds.fliptoons.cards import starter_deck
from odds.fliptoons.context import Context
from odds.fliptoons.fames import exact_fames, sampled_fames


def warm_up() -> None:
    exact_fames(starter_deck(), Context())
    sampled_fames(starter_deck(), Context(), trials=1)
